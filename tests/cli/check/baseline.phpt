--TEST--
check --baseline pairs each test with itself, fails on more work and never on time, and names the line
--EXTENSIONS--
sqlite3
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('Big.php', '<?php class Big {} for ($i = 0; $i < 500; $i++) { abs($i); } $GLOBALS["big"] = range(1, 90000);');
file_put_contents('suite.php', <<<'PHP'
    <?php
    function app_autoload($class) { require "$class.php"; }
    spl_autoload_register('app_autoload');
    function start() { static $db; new Big(); if (!$db) { ($db = new SQLite3(':memory:'))->exec('CREATE TABLE t (id)'); } return $db; }
    function rows($n) { for ($i = 0; $i < $n; $i++) start()->query("SELECT id FROM t WHERE id = $i"); }
    function calls($n) { for ($i = 0; $i < $n; $i++) abs($i); }
    function memory($n) { return $GLOBALS['kept'] = str_repeat('x', $n); }
    function wait($n) { usleep($n); }
    foreach (json_decode($argv[1]) as $name => [$work, $size]) {
        xprof_auto_start($name);
        start();
        $work($size);
        xprof_auto_save();
    }
    PHP);
function record(string $folder, array $tests, string $flags = 'memory,stacks,io'): string
{
    mkdir($folder);
    echo output_of(php_command([...shared('sqlite3'), "xprof.output_dir=$folder", "xprof.flags=\"$flags\""], 'suite.php', json_encode($tests)));
    return $folder;
}

$tests = [
    'first' => ['wait', 0], 'one more' => ['rows', 3], 'loop' => ['rows', 3], 'old loop' => ['rows', 30],
    'calls' => ['calls', 1000], 'memory' => ['memory', 2 << 20], 'time' => ['wait', 0],
];
record('base', $tests);
echo xprof('check', '--save-baseline', 'base.json', 'base');
echo json_encode(json_decode(file_get_contents('base.json'))->routes->{'old loop'}->n_plus_one), "\n";

$harmless = ['time' => ['wait', 20000], 'calls' => ['calls', 1150], 'old loop' => ['rows', 20], 'new' => ['rows', 50]] + $tests;
unset($harmless['first']);
record('harmless', $harmless);
record('worse', [...$tests, 'one more' => ['rows', 4], 'loop' => ['rows', 15], 'calls' => ['calls', 2000], 'memory' => ['memory', 4 << 20]]);
file_put_contents('windows.json', "\u{FEFF}" . str_replace("\n", "\r\n", file_get_contents('base.json')));
foreach (['base', 'base.json', 'windows.json'] as $base) {
    echo xprof('check', '--baseline', $base, 'harmless');
}
echo xprof('check', '--baseline', 'base.json', 'worse');
echo json_encode(xprof_json('check', '--baseline', 'base', '--tolerance', '150', '--where', 'route!=*loop', 'worse')), "\n";

echo xprof('check', '--baseline', 'base', record('no-io', $tests, 'memory'));
file_put_contents('conflict.json', file_get_contents('base.json') . "=======\n");
file_put_contents('edited.json', preg_replace('/"calls": \d+/', '"calls": "many"', file_get_contents('base.json')));
echo xprof('check', '--baseline', 'conflict.json', 'base'), xprof('check', '--baseline', 'edited.json', 'base');
?>
--EXPECTF--
! Saved base.json
["sql::SELECT id FROM t WHERE id = ?"]
None of 6 does more than in the baseline (1 new, 1 gone). Calls and memory may grow by 20%.
None of 6 does more than in the baseline (1 new, 1 gone). Calls and memory may grow by 20%.
None of 6 does more than in the baseline (1 new, 1 gone). Calls and memory may grow by 20%.
calls
  calls: 2,0%d, up from 1,000, at suite.php:6

loop
  new N+1: 15, up from 3, at suite.php:5: sql::SELECT id FROM t WHERE id = ?
  queries: 15, up from 3, at suite.php:5: sql::SELECT id FROM t WHERE id = ?

memory
  memory: %f MiB, up from %f MiB, at suite.php:7

one more
  queries: 4, up from 3, at suite.php:5: sql::SELECT id FROM t WHERE id = ?

4 of 7 do more than in the baseline (0 new, 0 gone). Calls and memory may grow by 20%.
(1)
{"ok":false,"regressions":[{"route":"one more","what":"queries","before":3,"after":4,"statement":"sql::SELECT id FROM t WHERE id = ?","at":"suite.php:5"}]}
! xprof: cannot compare the statements of calls: only one side was recorded with the flag io
(2)
! xprof: cannot read the baseline conflict.json: it is not valid JSON, as after a merge conflict
(2)
! xprof: cannot read the baseline edited.json: the entry 'calls' is not as --save-baseline writes it
(2)
