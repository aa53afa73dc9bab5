--TEST--
A relative folder stays where it was when the profile began
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
chdir('/');
var_dump(dirname(xprof_auto_save()) === $folder);
?>
--EXPECT--
bool(true)
