--TEST--
The totals of several runs are sums, but for the peak
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo strtok(xprof('top', profile('p.xprof', ['f' => ['wt' => 40, 'mu' => 0, 'pmu' => 4096]], ['runs' => 4]))->out, "\n");
?>
--EXPECT--
The sum of 4 runs: 40 µs, 2 calls, memory peak +1.00 KiB per run
