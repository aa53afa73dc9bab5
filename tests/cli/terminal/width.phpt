--TEST--
Tables fit the terminal: extra columns go first, then the middle of long names
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    'App\Infrastructure\Persistence\Doctrine\Repository\CustomerOrderRepository::findUnpaid' => ['wt' => 9, 'cpu' => 9],
    'App\\' . str_repeat('注文', 30) . '::合計' => ['wt' => 1],
]);
foreach ([120, 60] as $columns) {
    echo section(on_terminal(xprof_command(['top', '-n2', 'p.xprof']), $columns, ['NO_COLOR' => '1']), 'Wall');
}
?>
--EXPECT--
Wall time, by self cost
  self      %  total      %  calls  self CPU  function
  9 µs  90.0%   9 µs  90.0%      1      9 µs  App\I…\Persistence\Doctrine\Repository\CustomerOrderRepository::findUnpaid
  1 µs  10.0%   1 µs  10.0%      1      0 µs  App\…文注文注文注文注文注文注文注文注文注文注文注文注文注文注文注文::合計
  and 1 more; --limit 0 shows all
Wall time, by self cost
  self      %  total  calls  function
  9 µs  90.0%   9 µs      1  App\…rderRepository::findUnpaid
  1 µs  10.0%   1 µs      1  App\…注文注文注文注文注文::合計
  and 1 more; --limit 0 shows all
