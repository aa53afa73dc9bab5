--TEST--
merge sums, and leaves out its own earlier sum unless that is named
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

array_map(shop(...), ['day/1.xprof', 'day/2.xprof']);
echo xprof('merge', '-o', 'day/sum.xprof', 'day'), xprof('merge', '-o', 'day/sum.xprof', 'day');
echo xprof('merge', '-o', 'day/sum.xprof', 'day/sum.xprof', shop());
echo Xprof\Profile::load('day/sum.xprof')->functions()['in_array']['ct'], "\n";
?>
--EXPECT--
! Saved day/sum.xprof, the sum of 2 runs
! Saved day/sum.xprof, the sum of 2 runs
! Saved day/sum.xprof, the sum of 3 runs
3630
