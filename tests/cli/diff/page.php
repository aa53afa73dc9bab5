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
