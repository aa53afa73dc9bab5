--TEST--
xprof_enable() saves an automatic profile as cut short, and starts afresh
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
leaf();
var_dump(xprof_enable(XPROF_FLAGS_NO_BUILTINS));
leaf();
leaf();
$path = xprof_auto_save();
show(xprof_disable());
var_dump($path);
show_saved($folder);
?>
--EXPECT--
bool(true)
main() 1
main()==>leaf 2
NULL
saved: leaf 1; This profile was cut short, because the program started one of its own.
