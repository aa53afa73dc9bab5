--TEST--
A snapshot has the profile so far, stays as it is, and leaves no trace in the recording
--FILE--
<?php
require __DIR__ . '/build.inc';

function work() { usleep(1); }
var_dump(xprof_snapshot());
xprof_enable(XPROF_FLAGS_STACKS);
work();
$snapshot = xprof_snapshot();
foreach ($snapshot->nodes() as $node) {
    $snapshot->export('pprof');
}
work();
$profile = xprof_stop();
rows(array_map(fn ($function) => $function['ct'], $snapshot->functions()));
rows(array_map(fn ($function) => $function['ct'], $profile->functions()));
?>
--EXPECT--
NULL
main(): 1
work: 1
usleep: 1
main(): 1
work: 2
usleep: 2
