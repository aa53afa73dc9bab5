--TEST--
Sums of several files describe the traffic, also when they are merged again
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

// 400 requests of 1 ms, 20 of 100 ms, and one that was asked for. After, the fast ones take twice as long.
$kept = ['min_duration_ms' => 50, 'keep_rate' => 40];
foreach (['before' => 1, 'after' => 2] as $side => $ms) {
    foreach (range(1, 30) as $i) {
        request("$side/$i.xprof", 'GET /', $i > 10 ? 100 : $ms, $kept + ['weight' => $i > 10 ? 1 : 40]);
    }
    request("$side/asked.xprof", 'GET /', 600);
}
$heading = static fn (string ...$arguments) => preg_match('/The sum of.*/', xprof(...$arguments)->out, $line)
    ? "$line[0]\n"
    : "one run\n";
echo $heading('summary', 'before'), $heading('top', 'before'), $heading('show', 'App\page', 'before');
echo $heading('top', 'before/1.xprof');
echo xprof('convert', '--to', 'dot', '-o', 'sum.dot', 'before')->status;
echo substr_count(file_get_contents('sum.dot'), '421 requests, from 31 profiles'), "\n";

echo xprof('merge', '-o', 'sum.xprof', 'before')->err;
echo $heading('top', 'sum.xprof'), $heading('top', 'sum.xprof', 'after/1.xprof');
['runs' => $saved, 'requests' => $requests] = xprof_json('list', '--by', 'route', 'sum.xprof')['groups'][0];
echo "$saved saved for $requests\n";

$diff = xprof_json('diff', 'before', 'after');
printf("%.1f to %.1f µs\n", $diff['totals']['before']['wt'], $diff['totals']['after']['wt']);
echo json_encode($diff['noise']['total']), "\n";
?>
--EXPECT--
The sum of 421 requests, from 31 profiles: 3.00 s, 842 calls
The sum of 421 requests, from 31 profiles: 3.00 s, 842 calls
The sum of 421 requests, from 31 profiles: 3.00 s, 842 calls
one run
01
Saved sum.xprof, the sum of 421 requests, from 31 profiles
The sum of 421 requests, from 31 profiles: 3.00 s, 842 calls
The sum of 461 requests, from 32 profiles: 3.08 s, 922 calls
31 saved for 421
7125.9 to 8076.0 µs
{"verdict":"worse","p":0,"typical":{"before":1000,"after":2000,"change":1000},"in_some_runs":false,"route":null}
