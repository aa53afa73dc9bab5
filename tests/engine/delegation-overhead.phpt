--TEST--
A generator that only waits in a `yield from` is not charged with the cost of recording it
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
skip_if(xprof_info()['clock'] !== 'tsc', 'with another clock, every event reads it');
?>
--FILE--
<?php
function inner() { for ($i = 0; $i < 1000; $i++) { yield $i; } }
function outer() { yield from inner(); }
function consume() { foreach (outer() as $value); }

for ($shares = []; count($shares) < 11;) {
    xprof_enable();
    consume();
    $functions = xprof_stop()->functions();
    $shares[] = $functions['outer']['self_wt'] / $functions['consume']['wt'];
}
sort($shares);
var_dump($shares[5] < 0.1 ?: $shares);
?>
--EXPECT--
bool(true)
