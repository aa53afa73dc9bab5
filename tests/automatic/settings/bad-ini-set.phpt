--TEST--
A bad ini_set() warns, and the value before it stays
--INI--
xprof.output_dir=profiles
xprof.output_format=folded
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

enter_scratch();
var_dump(ini_set('xprof.output_format', "xprof\0"), ini_set('xprof.request_rate', '99999999999999999999'));
echo strrchr(job(), '.'), "\n";
?>
--EXPECTF--
Warning: xprof.output_format must be %s

Warning: xprof.request_rate must be %s
bool(false)
bool(false)
.folded
