--TEST--
A fiber that is dropped while suspended unwinds beneath whoever dropped it
--FILE--
<?php
require __DIR__ . '/../show.inc';

function step() { try { Fiber::suspend(); } finally { leaf(); } }
function task() { step(); }
function drop(?Fiber &$fiber) { $fiber = null; leaf(); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fiber = new Fiber('task');
$fiber->start();
drop($fiber);
show(xprof_disable());
?>
--EXPECT--
drop==>leaf 1
drop==>task 1
main() 1
main()==>drop 1
main()==>task 1
step==>leaf 1
task==>step 1
