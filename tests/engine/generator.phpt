--TEST--
A generator counts one call per resume
--FILE--
<?php
require __DIR__ . '/../show.inc';

function numbers() { for ($i = 0; $i < 3; $i++) { leaf(); yield $i; } }
function consume() { foreach (numbers() as $_) { usleep(10000); } }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
consume();
$edges = xprof_disable();
show($edges);
var_dump($edges['main()==>consume']['wt'] - $edges['consume==>numbers']['wt'] >= 29900);
?>
--EXPECT--
consume==>numbers 4
main() 1
main()==>consume 1
numbers==>leaf 3
bool(true)
