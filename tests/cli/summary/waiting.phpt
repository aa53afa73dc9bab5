--TEST--
Waiting is blamed on the application's function above the library
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    'App\checkout;Orm\Client::send;curl_exec' => ['wt' => 70000, 'cpu' => 1000],
    'App\retry;usleep' => ['wt' => 20000, 'cpu' => 0],
    'App\render' => ['wt' => 10000, 'cpu' => 9990],
]);
echo section(xprof('summary', 'p.xprof')->out, 'Waiting');
?>
--EXPECT--
Waiting, off the CPU: 89.0 ms (89.0%)
     self      %  function   called from
  69.0 ms  69.0%  curl_exec  App\checkout
  20.0 ms  20.0%  usleep     App\retry
