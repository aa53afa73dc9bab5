--TEST--
convert writes what Profile::export() gives, to a file or a pipe
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$profile = Xprof\Profile::load(shop());
foreach (['xprof', 'xhprof', 'pprof', 'speedscope', 'folded', 'callgrind', 'dot'] as $format) {
    $status = xprof('convert', '--to', $format, '-o', 'out', 'shop.xprof')->status;
    echo "$format $status ", file_get_contents('out') === $profile->export($format) ? 'same' : 'different', "\n";
}
echo xprof('convert', '--to', 'folded', '--metric', 'cpu', '--unit', 'ms', '-o', '-', 'shop.xprof');
?>
--EXPECT--
xprof 0 same
xhprof 0 same
pprof 0 same
speedscope 0 same
folded 0 same
callgrind 0 same
dot 0 same
main() 2
main();App\Cart::total 8
main();App\Cart::total;in_array 59
main();App\Order::total;in_array 5
main();App\render 25
