--TEST--
An automatic profile does not give way to an xprof_enable() that throws
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
leaf();
try {
    xprof_enable(0, ['colour' => 'red']);
} catch (ValueError) {
    leaf();
}
xprof_auto_save();
show_saved($folder);
?>
--EXPECT--
saved: leaf 2
