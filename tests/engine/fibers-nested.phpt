--TEST--
A fiber inside a fiber runs beneath it, and its reopened frames count no call
--FILE--
<?php
require __DIR__ . '/../show.inc';

function pause() { Fiber::suspend(); }
function inner() { pause(); leaf(); }
function outer() { $fiber = new Fiber('inner'); $fiber->start(); pause(); $fiber->resume(); }

xprof_enable(0, ['ignored_functions' => ['Fiber::__construct']]);
$fiber = new Fiber('outer');
$fiber->start();
$fiber->resume();
$edges = xprof_disable();
show($edges);
check_sums($edges);
?>
--EXPECT--
Fiber::resume==>outer 1
Fiber::resume@1==>inner 1
Fiber::start==>outer 1
Fiber::start@1==>inner 1
inner==>leaf 1
inner==>pause 1
main() 1
main()==>Fiber::resume 1
main()==>Fiber::start 1
outer==>Fiber::resume@1 1
outer==>Fiber::start@1 1
outer==>pause 1
pause==>Fiber::suspend 2
