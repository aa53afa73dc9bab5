--TEST--
Random programs get their edges when nodes have to leave the tree, and spans the timeline
--INI--
xprof.max_memory=768K
xprof.max_nodes=100
--FILE--
<?php
require __DIR__ . '/seeds.inc';

Property\run_seeds(41, 20);
?>
--EXPECT--
seed 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60
every profile is exact
