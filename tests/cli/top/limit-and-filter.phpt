--TEST--
top says what it left out, and filters by a part of the name
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('top', '--filter', 'app\*TOTAL', '-n1', shop());
echo xprof('top', '--filter=nothing', shop());
?>
--EXPECT--
GET /cart
100 ms, 99.0 ms of CPU, 1,216 calls

Wall time, by self cost
     self     %    total      %  calls  self CPU  function
  8.00 ms  8.0%  68.0 ms  68.0%      3   8.00 ms  App\Cart::total
  and 1 more; --limit 0 shows all
GET /cart
100 ms, 99.0 ms of CPU, 1,216 calls
No function's name contains 'nothing'.
