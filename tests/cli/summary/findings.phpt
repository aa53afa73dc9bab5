--TEST--
The summary, its JSON and the report have the same findings
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    'App\page' => ['wt' => 10000, 'cpu' => 10000],
    'App\page;load::src/a.php' => ['wt' => 30000, 'cpu' => 30000],
    'App\page;sql::SELECT 1' => ['ct' => 20, 'wt' => 60000, 'cpu' => 0],
], ['flags' => XPROF_FLAGS_IO, 'type' => 'web', 'opcache' => 'full']);
$findings = xprof_json('summary', 'p.xprof')['findings'];
foreach ($findings as $finding) {
    echo "{$finding['code']}: {$finding['text']} ", json_encode($finding['functions']), "\n";
}

preg_match('~id="data">(.*)</script>~', xprof('report', '-o', '-', 'p.xprof')->out, $match);
$page = json_decode($match[1], true);
$text = fn (array $parts) => implode('', array_map(fn ($part) => is_int($part) ? $page['names'][$part] : $part, $parts));
var_dump(array_map($text, array_column($page['findings']['list'], 'sentence')) === array_column($findings, 'text'));

$summary = xprof('summary', 'p.xprof')->out;
var_dump(array_filter(array_column($findings, 'title'), fn ($title) => !str_contains($summary, $title)));
echo section($summary, 'What to fix');
?>
--EXPECT--
n_plus_one: App\page runs sql::SELECT 1 20 times, for 60.0 ms (60.0%). ["App\\page","sql::SELECT 1"]
opcache: Loading and compiling 1 file took 30.0 ms (30.0%). []
waiting: 60.0% of the time was spent off the CPU. The largest part, 60.0 ms, is in sql::SELECT 1 under App\page. ["sql::SELECT 1","App\\page"]
bool(true)
array(0) {
}
What to fix
  1. N+1 at src/App.php:7: saves 57.0 ms (57.0%)
     App\page runs sql::SELECT 1 20 times, for 60.0 ms (60.0%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
  2. Opcache is full: saves 30.0 ms (30.0%)
     Loading and compiling 1 file took 30.0 ms (30.0%).
     Fix: Double opcache.memory_consumption in php.ini, and restart PHP.
