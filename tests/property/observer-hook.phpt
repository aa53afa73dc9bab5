--TEST--
Random programs get the edges that they count themselves, under the observer
--INI--
xprof.hook=observer
--FILE--
<?php
require __DIR__ . '/seeds.inc';

Property\run_seeds(21, 20);
xprof_enable();
echo xprof_stop()->meta()['hook'], "\n";
?>
--EXPECT--
seed 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40
every profile is exact
observer
