--TEST--
An ignored function hands its callees to its caller and disturbs nothing else
--FILE--
<?php
require __DIR__ . '/../show.inc';

function plumbing() { leaf(); }
function work(array $items) { array_map('plumbing', $items); }

xprof_enable(0, ['ignored_functions' => ['array_map', 'plumbing']]);
work([1, 2]);
leaf();
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>leaf 1
main()==>work 1
work==>leaf 2
