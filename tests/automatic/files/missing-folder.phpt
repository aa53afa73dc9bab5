--TEST--
A missing xprof.output_dir logs one line and is not made
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
rmdir($folder);
ini_set('error_log', 'log');
set_error_handler(fn () => print("the program's handler\n"));
var_dump(job(), xprof_enabled(), error_get_last(), file_exists($folder));
echo file_get_contents('log');
?>
--EXPECTF--
NULL
bool(false)
NULL
bool(false)
[%s] xprof: cannot save %s/profiles/xprof-auto-%s.xprof: No such file or directory
