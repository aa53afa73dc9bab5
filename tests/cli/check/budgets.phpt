--TEST--
A broken budget gives status 1, and one that is met exactly does not
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('check', shop(), '--max', 'main():wt=0.1s', '--max', 'App\Cart::total:self_wt=8ms');
echo xprof('check', shop(), '--max', 'in_array:ct=1000', '--max', 'main():wt=99999', '--max', 'App\render:cpu=1min');
?>
--EXPECT--
Kept: 2 budgets
shop.xprof
GET /cart
                spent     max  budget
  BROKEN        1,210   1,000  in_array:ct=1000, at src/App.php:7
  BROKEN  over 100 ms  100 ms  main():wt=99999, at src/App.php:7

Broken: 2 of 3 budgets
(1)
