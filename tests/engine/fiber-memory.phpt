--TEST--
Finished fibers leave nothing behind in the recording
--INI--
xprof.max_memory=32K
--FILE--
<?php
require __DIR__ . '/../show.inc';

function task() { Fiber::suspend(); leaf(); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
for ($i = 0; $i < 2000; $i++) { $fiber = new Fiber('task'); $fiber->start(); $fiber->resume(); }
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>task 4000
task==>leaf 2000
