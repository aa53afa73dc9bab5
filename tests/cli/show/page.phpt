--TEST--
show has the costs, the place, the callers and the callees
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('show', 'cart::total', shop());
echo section(xprof('show', 'in_array', shop())->out, 'Callers');
?>
--EXPECT--
GET /cart
100 ms, 99.0 ms of CPU, 1,216 calls

App\Cart::total
src/App.php:7
                self     %    total      %
  calls                           3   0.2%
  wall time  8.00 ms  8.0%  68.0 ms  68.0%
  CPU time   8.00 ms  8.1%  67.0 ms  67.7%

Callers
     time  % of it  calls  function
  68.0 ms     100%      3  main()

Callees
     time  % of it  calls  function
  60.0 ms    88.2%  1,200  in_array

For the cost of each line, sample it: xprof run --flags sample -d xprof.interval_us=1000 SCRIPT
Callers
     time  % of it  calls  function
  60.0 ms    93.0%  1,200  App\Cart::total
  4.50 ms     7.0%     10  App\Order::total
