--TEST--
top ranks by self time, with units and shares of the total
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('top', shop());
?>
--EXPECT--
GET /cart
100 ms, 99.0 ms of CPU, 1,216 calls

Wall time, by self cost
     self      %    total      %  calls  self CPU  function
  64.5 ms  64.5%  64.5 ms  64.5%  1,210   63.5 ms  in_array
  25.0 ms  25.0%  25.0 ms  25.0%      1   25.0 ms  App\render
  8.00 ms   8.0%  68.0 ms  68.0%      3   8.00 ms  App\Cart::total
  2.00 ms   2.0%   100 ms   100%      1   2.00 ms  main()
   500 µs   0.5%  5.00 ms   5.0%      1    500 µs  App\Order::total
