--TEST--
top sorts by any key of Profile::functions()
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['wt', 'ct', 'self_cpu'] as $key) {
    echo implode(' ', array_column(xprof_json('top', '--sort', $key, shop())['functions'], 'name')), "\n";
}
?>
--EXPECT--
main() App\Cart::total in_array App\render App\Order::total
in_array App\Cart::total main() App\Order::total App\render
in_array App\render App\Cart::total main() App\Order::total
