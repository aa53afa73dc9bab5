--TEST--
An exception crosses into and out of a fiber
--FILE--
<?php
require __DIR__ . '/../show.inc';

function step() { Fiber::suspend(); }
function task() { step(); }
function interrupt(Fiber $fiber) { $fiber->throw(new Exception()); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fiber = new Fiber('task');
$fiber->start();
try { interrupt($fiber); } catch (Exception) { leaf(); }
show(xprof_disable());
?>
--EXPECT--
interrupt==>task 1
main() 1
main()==>interrupt 1
main()==>leaf 1
main()==>task 1
task==>step 1
