--TEST--
The report is one private file, and nothing else is left beside it
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

fake_dot('echo "<svg></svg>"');
mkdir('out');
echo xprof('report', '-o', 'out/shop.html', shop());
echo implode(' ', scandir('out')), ' ', decoct(fileperms('out/shop.html') & 0777), "\n";
print_stacks(page_data(file_get_contents('out/shop.html')));
?>
--EXPECT--
! Saved out/shop.html; open it in a browser.
. .. shop.html 600
main() 100000
main() App\Cart::total 68000
main() App\Cart::total in_array 60000
main() App\Order::total 5000
main() App\Order::total in_array 4500
main() App\render 25000
