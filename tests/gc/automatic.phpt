--TEST--
Automatic collections are frames too, and their figures agree with gc_status()
--FILE--
<?php
class Knot { public $self; public function __construct() { $this->self = $this; } }
function litter() { for ($i = 0; $i < 35000; $i++) { $knot = new Knot(); } }

$before = gc_status();
xprof_enable(XPROF_FLAGS_GC | XPROF_FLAGS_NO_BUILTINS);
litter();
$after = gc_status();
$profile = xprof_stop();
$gc = $profile->meta()['gc'];
$frames = $profile->functions()['{gc}'];
echo $gc['runs'], ' ', $frames['ct'], ' ', $after['runs'] - $before['runs'], "\n";
var_dump($gc['collected'] === $after['collected'] - $before['collected'], $gc['roots'] >= 30000);
var_dump($gc['max_wt'] * 3 >= $gc['wt'] - 3 && $gc['max_wt'] < $gc['wt'], $frames['wt'] > 0 && $frames['wt'] <= $gc['wt'] * 1.01 + 1);
gc_collect_cycles();
?>
--EXPECT--
3 3 3
bool(true)
bool(true)
bool(true)
bool(true)
