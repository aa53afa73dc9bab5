--TEST--
Damaged counters are passed over, or read as sound sums
--FILE--
<?php
require __DIR__ . '/counters.inc';

[$whole, $damaged] = Fuzz\run_counter_seeds(1, 500);
var_dump($whole > 50, $damaged > 50);
?>
--EXPECT--
bool(true)
bool(true)
