--TEST--
A fiber that suspends past xprof.max_depth leaves its resumer in view
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n) { $n > 0 ? down($n - 1) : Fiber::suspend(); }
function task() { down(5); leaf(); }

ini_set('xprof.max_depth', '2');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fiber = new Fiber('task');
$fiber->start();
leaf();
$fiber->resume();
leaf();
show(xprof_disable());
?>
--EXPECT--
down==>{max_depth} 1
main() 1
main()==>leaf 2
main()==>task 2
task==>down 1
task==>leaf 1
