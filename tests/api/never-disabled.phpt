--TEST--
A profile that is never disabled ends quietly, with frames and a fiber still open
--FILE--
<?php
require __DIR__ . '/../show.inc';

function work() { leaf(); exit("done\n"); }

xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
$fiber = new Fiber(function () { Fiber::suspend(); });
$fiber->start();
work();
?>
--EXPECT--
done
