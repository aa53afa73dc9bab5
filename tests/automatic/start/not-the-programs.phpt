--TEST--
xprof_disable() and xprof_stop() never take an automatic profile
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
leaf();
var_dump(xprof_disable(), xprof_stop(), xprof_enabled(), calls_to(xprof_snapshot()->edges(), 'leaf'));
leaf();
xprof_auto_save();
show_saved($folder);
?>
--EXPECT--
NULL
NULL
bool(true)
int(1)
saved: leaf 2
