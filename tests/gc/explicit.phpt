--TEST--
A collection is a {gc} frame beneath who asked for it, with the destructors beneath that
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Knot { public $self; public function __destruct() { leaf(); gc_collect_cycles(); } }
function litter() { for ($i = 0; $i < 3; $i++) { $knot = new Knot(); $knot->self = $knot; } }
function tidy() { return gc_collect_cycles(); }

foreach ([XPROF_FLAGS_GC, 0] as $flags) {
    litter();
    xprof_enable(XPROF_FLAGS_NO_BUILTINS | $flags);
    tidy();
    show(xprof_disable());
}
?>
--EXPECT--
Knot::__destruct==>leaf 3
main() 1
main()==>tidy 1
tidy==>{gc} 1
{gc}==>Knot::__destruct 3
Knot::__destruct==>leaf 3
main() 1
main()==>tidy 1
tidy==>Knot::__destruct 3
