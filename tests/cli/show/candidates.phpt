--TEST--
A part that fits several names lists them, and one that fits none gets a suggestion
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('show', 'total', shop());
echo xprof('show', 'in_aray', shop());
?>
--EXPECT--
! Wall time, by total cost
!      self     %    total      %  calls  self CPU  function
!   8.00 ms  8.0%  68.0 ms  68.0%      3   8.00 ms  App\Cart::total
!    500 µs  0.5%  5.00 ms   5.0%      1    500 µs  App\Order::total

! xprof: 'total' fits 2 functions; give more of the name
(2)
! xprof: no function's name contains 'in_aray' (did you mean in_array?); `xprof top --limit 0` lists them all
(2)
