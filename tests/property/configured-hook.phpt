--TEST--
Random programs get the edges that they count themselves
--FILE--
<?php
require __DIR__ . '/seeds.inc';

Property\run_seeds(1, 20);
?>
--EXPECT--
seed 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
every profile is exact
