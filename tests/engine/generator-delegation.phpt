--TEST--
With yield from, a generator is resumed beneath the one that waits for it
--FILE--
<?php
require __DIR__ . '/../show.inc';

function inner() { yield 1; leaf(); yield 2; }
function outer() { yield from inner(); leaf(); }
function consume() { foreach (outer() as $_) { } }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
consume();
show(xprof_disable());
?>
--EXPECT--
consume==>outer 2
inner==>leaf 1
main() 1
main()==>consume 1
outer==>inner 3
outer==>leaf 1
