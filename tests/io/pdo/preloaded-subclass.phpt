--TEST--
A preloaded subclass has frames
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_without_opcache();
skip_under_valgrind();
skip_if(!extension_loaded('posix'), 'needs posix');
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

require __DIR__ . '/../../child.inc';

$folder = scratch(['preload.php' => '<?php class Database extends PDO {}']);
$shared = array_filter(['pdo', 'pdo_sqlite'], fn ($name) => is_file(ini_get('extension_dir') . "/$name.so"));
$settings = with_opcache("opcache.preload=$folder/preload.php", 'opcache.preload_user=' . posix_getpwuid(posix_geteuid())['name']);
echo php([...$settings, ...array_map(fn ($name) => "extension=$name", $shared)], <<<'PHP'
    $db = new Database('sqlite::memory:');
    xprof_enable(XPROF_FLAGS_IO);
    $db->exec('SELECT 1 AS [one]');
    show(xprof_disable());
    PHP);
?>
--EXPECT--
PDO::exec==>sql::SELECT ? AS [one] 1
main() 1
main()==>PDO::exec 1
