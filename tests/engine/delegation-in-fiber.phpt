--TEST--
A fiber can be suspended inside a chain of generators, and resumed by another caller
--FILE--
<?php
require __DIR__ . '/../show.inc';


function inner() { Fiber::suspend(); leaf(); yield; Fiber::suspend(); yield; }
function outer() { yield from inner(); }
function work() { foreach (outer() as $_) { leaf(); } }
function first(Fiber $fiber) { $fiber->resume(); }
function second(Fiber $fiber) { $fiber->resume(); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_STACKS);
$fiber = new Fiber('work');
$fiber->start();
first($fiber);
second($fiber);
show_paths_to(xprof_stop(), 'leaf');
?>
--EXPECT--
main() > first > work > leaf 1
main() > first > work > outer > inner > leaf 1
main() > second > work > leaf 1
