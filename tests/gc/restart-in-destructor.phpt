--TEST--
A destructor in a collection can end one profile and start another
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Knot { public $self; public function __destruct() { show(xprof_disable()); xprof_enable(XPROF_FLAGS_GC | XPROF_FLAGS_NO_BUILTINS); } }

$knot = new Knot();
$knot->self = $knot;
$knot = null;
xprof_enable(XPROF_FLAGS_GC | XPROF_FLAGS_NO_BUILTINS);
gc_collect_cycles();
leaf();
$profile = xprof_stop();
show($profile->edges());
echo $profile->meta()['gc']['runs'], "\n";
?>
--EXPECT--
main() 1
main()==>{gc} 1
{gc}==>Knot::__destruct 1
main() 1
main()==>leaf 1
0
