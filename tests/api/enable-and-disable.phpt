--TEST--
What enable, disable and enabled return
--FILE--
<?php
var_dump(xprof_enabled(), xprof_disable());
var_dump(xprof_enable(), xprof_enabled(), xprof_enable());
var_dump(is_array(xprof_disable()), xprof_enabled(), xprof_disable());
?>
--EXPECT--
bool(false)
NULL
bool(true)
bool(true)
bool(false)
bool(true)
bool(false)
NULL
