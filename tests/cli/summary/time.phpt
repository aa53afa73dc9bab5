--TEST--
The summary of a plain profile has the costliest functions and the heaviest path, and no more
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('summary', shop());
?>
--EXPECT--
GET /cart
100 ms, 99.0 ms of CPU, 1,216 calls

What to fix
  1. Hot spot at src/App.php:7: saves up to 60.0 ms (60.0%)
     in_array took 60.0 ms (60.0%) in 1,200 calls, from a loop in App\Cart::total.
     Fix: Make the values the keys of an array, once, and look them up with isset().
  2. Hot spot at src/App.php:7: saves up to 25.0 ms (25.0%)
     App\render took 25.0 ms (25.0%) by itself in 1 call.
     Fix: Do less in it, or cache its result. `xprof run --flags sample` finds the slow line.

Wall time, by self cost
     self      %    total      %  calls  self CPU  function
  64.5 ms  64.5%  64.5 ms  64.5%  1,210   63.5 ms  in_array
  25.0 ms  25.0%  25.0 ms  25.0%      1   25.0 ms  App\render
  8.00 ms   8.0%  68.0 ms  68.0%      3   8.00 ms  App\Cart::total
  2.00 ms   2.0%   100 ms   100%      1   2.00 ms  main()
   500 µs   0.5%  5.00 ms   5.0%      1    500 µs  App\Order::total

The heaviest path
    total      %  each calls the next
  68.0 ms  68.0%  App\Cart::total
  60.0 ms  60.0%  in_array
