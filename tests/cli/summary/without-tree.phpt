--TEST--
Without the whole tree the summary marks its guesses, and loses no statement
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

function changed(int $nodes, array $members): string
{
    $path = profile('p.xprof', [
        'App\page;usleep' => ['wt' => 60000, 'cpu' => 0],
        'App\page;sql::SELECT 1' => ['ct' => 2, 'wt' => 30000, 'cpu' => 30000],
        'App\page;sql::SELECT 2' => ['ct' => 3, 'wt' => 10000, 'cpu' => 10000],
    ]);
    $file = json_decode(file_get_contents($path), true);
    $file['nodes'] = array_slice($file['nodes'], 0, $nodes);
    file_put_contents($path, json_encode($members + $file));
    return $path;
}

$out = xprof('summary', changed(0, ['meta' => ['flags' => XPROF_FLAGS_CPU]]))->out;
echo section($out, 'Waiting'), section($out, 'Queries');

echo "Another profiler's file does not say what is a builtin.\n";
xprof('convert', '--to', 'xhprof', '-o', 'p.xhprof', 'p.xprof');
echo section(xprof('summary', 'p.xhprof')->out, 'Waiting');

echo section(xprof('summary', changed(4, ['shortened' => true]))->out, 'Queries');
?>
--EXPECT--
Waiting, off the CPU: 60.0 ms (60.0%)
     self      %  function  probably called from
  60.0 ms  60.0%  usleep    App\page
Queries and requests: 5 in 40.0 ms, 2 distinct
     time      %  calls  probably from  statement
  30.0 ms  30.0%      2  App\page       sql::SELECT 1
  10.0 ms  10.0%      3  App\page       sql::SELECT 2
Another profiler's file does not say what is a builtin.
Waiting, off the CPU: 60.0 ms (60.0%)
     self      %  function
  60.0 ms  60.0%  usleep
Queries and requests: 5 in 40.0 ms, 2 distinct
     time      %  calls  mostly from  statement
  30.0 ms  30.0%      2  App\page     sql::SELECT 1
  10.0 ms  10.0%      3               sql::SELECT 2
