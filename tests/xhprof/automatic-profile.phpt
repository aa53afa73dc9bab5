--TEST--
An automatic profile gives way to xhprof_enable(), and xhprof_disable() never takes it
--INI--
xprof.xhprof_compat=1
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic/automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
leaf();
var_dump(xhprof_disable());
xhprof_enable(XHPROF_FLAGS_NO_BUILTINS);
show(xhprof_disable());
show_saved($folder);
?>
--EXPECT--
NULL
main() 1
saved: leaf 1; This profile was cut short, because the program started one of its own.
