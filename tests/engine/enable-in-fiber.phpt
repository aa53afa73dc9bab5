--TEST--
Enable and disable work in a fiber
--FILE--
<?php
require __DIR__ . '/../show.inc';

function step() { Fiber::suspend(); leaf(); }
function task() { xprof_enable(XPROF_FLAGS_NO_BUILTINS); step(); show(xprof_disable()); step(); echo "finished\n"; }
function resume(Fiber $fiber) { $fiber->resume(); }

$fiber = new Fiber('task');
$fiber->start();
leaf();
resume($fiber);
resume($fiber);
?>
--EXPECT--
main() 1
main()==>leaf 1
main()==>resume 1
main()==>step 1
resume==>task 1
step==>leaf 1
task==>step 0
finished
