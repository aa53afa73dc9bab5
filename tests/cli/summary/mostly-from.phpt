--TEST--
"Mostly from" names a line or function only if it ran most of the statement, and a line goes with its own function
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../../report/page.inc';

// By statement: the function, the line (null for a library's), the calls and the microseconds of each backtrace.
$runs = [
    'LIBRARY' => [['event::init', null, 12, 8100], ['App\a', 10, 1, 1900]],
    'LINE' => [['App\a', 11, 1, 3000], ['App\b', 20, 1, 6000]],
    'FUNCTION' => [['App\a', 12, 1, 2500], ['App\a', 13, 1, 2500], ['App\b', 21, 1, 3000]],
    'NOBODY' => [['App\a', 14, 1, 3000], ['App\b', 22, 1, 2000], ['event::init', null, 1, 2000]],
];
$stacks = [];
foreach ($runs as $name => $traces) {
    foreach ($traces as [$function, , $calls, $time]) {
        $sum = $stacks["$function;Orm\\run;sql::$name"] ?? ['ct' => 0, 'wt' => 0];
        $stacks["$function;Orm\\run;sql::$name"] = ['ct' => $sum['ct'] + $calls, 'wt' => $sum['wt'] + $time];
    }
}
$file = json_decode(file_get_contents(profile('p.xprof', $stacks, ['flags' => XPROF_FLAGS_IO])), true);
$id = array_flip(array_column($file['functions'], 0));
$file['kinds'] = ['event' => [$id['event::init']], 'sql' => array_map(fn ($name) => $id["sql::$name"], array_keys($runs))];
$file['places'] = [['Orm\run', 'vendor/orm/Orm.php', 30]];
foreach ($runs as $name => $traces) {
    foreach ($traces as [$function, $line, $calls, $time]) {
        $places = $line === null ? [0] : [0, array_push($file['places'], [$function, 'src/App.php', $line]) - 1];
        $file['backtraces'][] = [$id["sql::$name"], $calls, 0, $time * 1000, $time * 1000, ...$places];
    }
}
file_put_contents('p.xprof', json_encode($file));

$summary = xprof('summary', 'p.xprof')->out;
echo section($summary, 'Queries'), section($summary, 'What to fix');
$data = report_data('p.xprof');
foreach ($data['findings']['statements'] as $row) {
    echo trim("{$data['names'][$row['fn']]} " . ($data['names'][$row['caller'] ?? -1] ?? '-') . " {$row['at']}"), "\n";
}
?>
--EXPECT--
Queries and requests: 21 in 34.0 ms, 4 distinct
     time      %  calls  mostly from     statement
  10.0 ms  29.4%     13  event::init     sql::LIBRARY
  9.00 ms  26.5%      2  src/App.php:20  sql::LINE
  8.00 ms  23.5%      3  App\a           sql::FUNCTION
  7.00 ms  20.6%      3  several places  sql::NOBODY
What to fix
  1. N+1: saves 7.43 ms (21.8%)
     event::init runs sql::LIBRARY 12 times, for 8.10 ms (23.8%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
sql::LIBRARY event::init
sql::LINE App\b src/App.php:20
sql::FUNCTION App\a
sql::NOBODY -
