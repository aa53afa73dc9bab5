--TEST--
Source is given only for a function that the file holds, and a profile cannot get secrets shown by naming a file
--FILE--
<?php
require __DIR__ . '/../command.inc';
require __DIR__ . '/lines.inc';
require __DIR__ . '/../../../cli/autoload.php';

use Xprof\Cli\Analysis\{Figures, Lines};

$files = [
    'passwd' => "root:hunter2:0:0\n",
    '.env' => "DB_PASSWORD=hunter2\n",
    'data.php' => "<?php exit;\npassword hunter2\n",
    'users.php' => "# <?php exit() ?>\nadmin:hunter2\n",
    'wp-config.php' => "<?php // hunter2\ndefine('DB_PASSWORD', \"hunter2\$x\"); \$pin = 48151623;\nfunction key() { return 'hunter2'; }\n",
    'boot.php' => "<?php\n\$a = 'hunter2'; \$f = fn (\$x) => [\$x, \"{\$x})\"]; \$b = 'hunter2';\n\$k = <<<T\n  hunter2\n  T;\n",
    'code.php' => "<?php\r\ntrait T {\r\n    #[Pure]\r\n    static function &a()\r\n    {\r\n    }\r\n}\r\n",
    'plain.php' => "<?php\nfunction a()\n{\n}\n",
    'artisan' => "#!/usr/bin/env php\n<?php\nfunction main() {}\n",
    'long.php' => "<?php\nfunction long() {\n" . str_repeat("    work();\n", 100) . "}\n",
];
array_map(file_put_contents(...), array_keys($files), $files);
symlink('passwd', 'link.php');
mkdir('folder.php');

function listing(array $function, array $meta = []): void
{
    $figures = new Figures(Xprof\Profile::load(profile_with_lines('a.xprof', [$function], $meta)));
    [$listing] = (new Lines($figures, true))->of($function[0], 2);
    echo "$function[0] in $function[2]\n";
    foreach ($listing['rows'] as $row) {
        echo $row['text'] === null ? '' : "  {$row['line']} {$row['text']}\n";
    }
    foreach (preg_grep('/^(These shares|Self time)/', $listing['notes'], PREG_GREP_INVERT) as $note) {
        echo '  ! ', rtrim(substr(str_replace(getcwd() . '/', '', $note), 0, 50)), "\n";
    }
}

foreach (['passwd', '.env', 'link.php', 'folder.php', 'gone.php', 'php://filter/resource=.env', 'data.php', 'users.php'] as $file) {
    listing(['run_init::x', 'file', $file, 1, 2, [1 => 1, 2 => 1]]);
}
listing(['run_init::x', 'file', 'wp-config.php', 1, 4, [2 => 1]]);
listing(['define', 'function', 'wp-config.php', 2, 2, [2 => 1]]);
listing(['key', 'function', 'wp-config.php', 3, 3, [3 => 1]]);
listing(['A::$b::get', 'function', 'boot.php', 3, 5, [4 => 1]]);
listing(['{closure:boot.php:2}', 'function', 'boot.php', 2, 2, [2 => 1]]);
listing(['{closure:boot.php:2}', 'function', 'boot.php', 2, 5, [2 => 1]]);
listing(['A::alias', 'function', 'code.php', 4, 6, [5 => 1]]);
listing(['b', 'function', 'plain.php', 2, 4, [3 => 1]]);
listing(['a', 'function', 'plain.php', 2, 5, [3 => 1]]);
listing(['run_init::x', 'file', 'plain.php', 1, 9, [3 => 1]]);
listing(['App\main', 'function', 'artisan', 3, 3, [3 => 1]], ['started_at_us' => 1_000_000]);
listing(['long', 'function', 'long.php', 2, 103, [20 => 5, 50 => 1, 102 => 5]]);
?>
--EXPECT--
run_init::x in passwd
  ! passwd is not a PHP file.
run_init::x in .env
  ! .env is not a PHP file.
run_init::x in link.php
  ! link.php is not a PHP file.
run_init::x in folder.php
  ! folder.php cannot be read, or is no plain file of
run_init::x in gone.php
  ! gone.php is missing. If the code is in another fol
run_init::x in php://filter/resource=.env
  ! php://filter/resource=.env is missing. If the code
run_init::x in data.php
  ! data.php is not code that this PHP can parse.
run_init::x in users.php
  1 # <?php exit() ?>
  2 …
  ! Outside functions and in files of settings, … st
run_init::x in wp-config.php
  1 <?php …
  2 define('…', "…$x"); $pin = …;
  3 function key() { return '…'; }
  4 
  ! Outside functions and in files of settings, … st
define in wp-config.php
  ! wp-config.php has changed since the profile was ta
key in wp-config.php
  3 function key() { return '…'; }
  ! Outside functions and in files of settings, … st
A::$b::get in boot.php
  3 $k = <<<T
  4   …
  5   T;
  ! Outside functions and in files of settings, … st
{closure:boot.php:2} in boot.php
  2 fn ($x) => [$x, "{$x})"]
{closure:boot.php:2} in boot.php
  ! boot.php has changed since the profile was taken:
A::alias in code.php
  4 static function &a()
  5 {
  6 }
b in plain.php
  ! plain.php has changed since the profile was taken:
a in plain.php
  ! plain.php has changed since the profile was taken:
run_init::x in plain.php
  ! plain.php has changed since the profile was taken:
App\main in artisan
  3 function main() {}
  ! artisan may have changed: it is newer than the pro
long in long.php
  2 function long() {
  18     work();
  19     work();
  20     work();
  21     work();
  22     work();
  100     work();
  101     work();
  102     work();
  103 }
  ! Cheaper lines are left out; --limit 0 shows all th
