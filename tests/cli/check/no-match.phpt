--TEST--
A name that matches nothing counts as zero, and check says so
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$withIo = shop(meta: ['flags' => XPROF_FLAGS_IO]);
echo xprof('check', $withIo, '--max', 'App\Cart::totl:ct=0', '--max', 'render:ct=0', '--max', 'sql::*:ct=20');
?>
--EXPECT--
Note: Nothing matches 'App\Cart::totl', so it counts as 0 (did you mean App\Cart::total?).
Note: Nothing matches 'render', so it counts as 0 (did you mean App\render?).
Note: Nothing matches 'sql::*', so it counts as 0.
Kept: 3 budgets
