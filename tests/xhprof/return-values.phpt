--TEST--
xhprof_enable() returns nothing, and xhprof_disable() null when nothing runs
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

var_dump(xhprof_disable());
$first = xhprof_enable(XHPROF_FLAGS_NO_BUILTINS);
leaf();
$second = xhprof_enable(XHPROF_FLAGS_CPU);
leaf();
show(xhprof_disable());
var_dump($first, $second, xhprof_disable());
?>
--EXPECT--
NULL
main() 1
main()==>leaf 2
NULL
NULL
NULL
