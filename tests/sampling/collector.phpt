--TEST--
A collection is a {gc} frame in samples too
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

class Knot { public $self; public function __destruct() { spin(30); } }
function tidy() { gc_collect_cycles(); }

$knot = new Knot();
$knot->self = $knot;
$knot = null;
start_sampling(XPROF_FLAGS_GC | XPROF_FLAGS_NO_BUILTINS);
tidy();
spin(30);
$profile = xprof_stop();
show_stacks($profile, 'spin');
echo $profile->meta()['gc']['runs'], "\n";
?>
--EXPECT--
main() > spin
main() > tidy > {gc} > Knot::__destruct > spin
1
