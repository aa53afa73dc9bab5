--TEST--
diff ranks by the change in self cost, and shows changed call counts
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('after.xprof', [
    '' => ['wt' => 2000, 'cpu' => 2000],
    'App\Cart::total' => ['ct' => 3, 'wt' => 9000, 'cpu' => 9000],
    'App\Cart::total;array_flip' => ['ct' => 3, 'wt' => 1500, 'cpu' => 1500],
    'App\Order::total' => ['wt' => 500, 'cpu' => 500],
    'App\Order::total;in_array' => ['ct' => 10, 'wt' => 4500, 'cpu' => 4500],
]);
echo xprof('diff', shop(), 'after.xprof');
?>
--EXPECT--
Before  shop.xprof
After   after.xprof

Gone: Hot spot in /cart, at src/App.php:7
  in_array took 60.0 ms (60.0%) in 1,200 calls, from a loop in App\Cart::total.

Gone: Hot spot in /cart, at src/App.php:7
  App\render took 25.0 ms (25.0%) by itself in 1 call.

In the profiles, per run

              before    after    change       %
  calls        1,216       18    -1,198  -98.5%
  wall time   100 ms  17.5 ms  -82.5 ms  -82.5%
  CPU time   99.0 ms  17.5 ms  -81.5 ms  -82.3%

Worse: self wall time
   before    after    change       %  calls  function
     0 µs  1.50 ms  +1.50 ms     new     +3  array_flip
  8.00 ms  9.00 ms  +1.00 ms  +12.5%   same  App\Cart::total

Better: self wall time
   before    after    change       %   calls  function
  64.5 ms  4.50 ms  -60.0 ms  -93.0%  -1,200  in_array
  25.0 ms     0 µs  -25.0 ms    gone      -1  App\render

Calls that changed
  before  after  change       %  function
   1,210     10  -1,200  -99.2%  in_array
       0      3      +3     new  array_flip
       1      0      -1    gone  App\render

Note: One run a side proves nothing about times: any of these changes may be noise. Give each side a directory of ten runs or more.
