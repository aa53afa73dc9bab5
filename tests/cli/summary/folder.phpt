--TEST--
The summary of a folder has the findings that the sum hides, and its routes
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

$kept = ['flags' => XPROF_FLAGS_IO, 'min_duration_ms' => 10, 'keep_rate' => 5];
foreach (range(1, 100) as $run) {
    $rows = [7 => 200, 40 => 300][$run] ?? 1;
    $stacks = ['App\page' => ['wt' => 900], 'App\page;sql::SELECT ?' => ['ct' => $rows, 'wt' => 100 * $rows]];
    request("day/$run.xprof", "GET /orders/$run", 0.9 + $rows / 10, $kept + ['weight' => $rows > 1 ? 1 : 5], $stacks);
}
$out = xprof('summary', 'day')->out;
echo section($out, 'What to fix'), section($out, 'The costliest routes');
echo json_encode(array_slice(xprof_json('summary', 'day')['findings'][0], 3)), "\n";
echo substr_count(xprof('report', '-o', '-', 'day')->out, 'In 2 of 100 profiles'), "\n";

$ending = ['ending' => 'memory', 'notes' => ['It ran out.'], 'note_codes' => ['memory_limit']];
request('day/big.xprof', 'GET /export', 50, $ending + ['min_duration_ms' => 10]);
['findings' => $findings, 'notes' => $notes] = xprof_json('summary', 'day');
echo json_encode(array_column($findings, 'worst', 'code')), "\n$notes[0]\n";

foreach (['App\\fetch', 'App\\send'] as $name) {
    $stack = ['frames' => [[$name, 'src/App.php', 9]], 'omitted' => 0, 'waiting' => 0, 'signal' => 15];
    $meta = ['ending' => 'signal', 'open_stack' => $stack];
    request('killed/' . substr($name, 4) . '.xprof', 'GET /', 1, $meta, [$name => ['wt' => strlen($name)]]);
}
echo section(xprof('summary', 'killed')->out, 'Where it was killed');
?>
--EXPECT--
What to fix
  1. N+1 at src/App.php:7: saves 49.8 ms (9.2%)
     In 2 of 100 profiles; at worst: App\page runs sql::SELECT ? 300 times, for 30.0 ms (97.1%). See day/40.xprof
     Routes: /orders/?
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
The costliest routes
   total     %  requests  saved      p50      p95      p99      max  route
  542 ms  100%       492    100  1.00 ms  1.00 ms  1.00 ms  30.9 ms  /orders/?
{"functions":["App\\page","sql::SELECT ?"],"saving":49833,"file":"src\/App.php","line":7,"remedy":"Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.","routes":["\/orders\/?"],"runs":2,"of":100,"worst":"day\/40.xprof"}
1
{"out_of_memory":"day\/big.xprof","n_plus_one":"day\/40.xprof"}
Slow requests are overrepresented in the sums: those under xprof.min_duration_ms were dropped.
Where it was killed
  In 1 of 2 runs; at worst: When SIGTERM ended it, it was in App\fetch (src/App.php:9). See killed/fetch.xprof
  In 1 of 2 runs; at worst: When SIGTERM ended it, it was in App\send (src/App.php:9). See killed/send.xprof
