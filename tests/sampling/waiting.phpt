--TEST--
A wait is not cut short, counts as long as it took, and is charged to its builtin, with no CPU time
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function waits() { $start = hrtime(true); usleep(300000); return (hrtime(true) - $start) / 1000; }
function computes() { spin(100); }

start_sampling(XPROF_FLAGS_CPU);
$took = waits();
computes();
$edges = xprof_disable();
['wt' => $wall, 'cpu' => $cpu, 'ct' => $samples] = $edges['waits==>usleep'];
var_dump($took >= 300000, abs($wall - $took) < $took * 0.2, $samples * 1000 === $wall, $cpu * 10 < $wall);
var_dump($edges['main()==>computes']['cpu'] > 30000, array_filter($edges, fn ($edge) => $edge['cpu'] > $edge['wt']));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
array(0) {
}
