--TEST--
Three runs of a program do not differ from one
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

array_map(shop(...), ['many/1.xprof', 'many/2.xprof', 'many/3.xprof']);
echo xprof('diff', shop(), 'many');
?>
--EXPECT--
Before  shop.xprof
After   many, the mean of 3 runs

              before    after  change     %
  calls        1,216    1,216       0  0.0%
  wall time   100 ms   100 ms    0 µs  0.0%
  CPU time   99.0 ms  99.0 ms    0 µs  0.0%

Every function is called as often as before.
