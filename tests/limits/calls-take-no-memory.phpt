--TEST--
The recording does not grow with the number of calls
--INI--
xprof.max_memory=32K
--FILE--
<?php
require __DIR__ . '/../show.inc';

function steps() { yield leaf(); }
function work() { $step = fn () => leaf(); $step->call(new class {}); foreach (steps() as $_) { } eval('leaf();'); }

xprof_enable(XPROF_FLAGS_STACKS | XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
for ($i = 0; $i < 5000; $i++) { work(); }
echo calls_to(xprof_disable(), 'leaf'), "\n";
?>
--EXPECT--
15000
