--TEST--
A collection in a fiber, with destructors, keeps the stack balanced
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Knot { public $self; public function __destruct() { leaf(); } }
function task() { $knot = new Knot(); $knot->self = $knot; $knot = null; gc_collect_cycles(); leaf(); }

xprof_enable(XPROF_FLAGS_GC | XPROF_FLAGS_NO_BUILTINS);
(new Fiber('task'))->start();
leaf();
show(xprof_disable());
?>
--EXPECT--
Knot::__destruct==>leaf 1
main() 1
main()==>leaf 1
main()==>task 1
task==>leaf 1
task==>{gc} 1
{gc}==>Knot::__destruct 1
