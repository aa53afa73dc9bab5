--TEST--
xprof's own functions never appear
--FILE--
<?php
require __DIR__ . '/../show.inc';

xprof_enable();
xprof_enabled();
xprof_enable();
$enabled = xprof_enabled(...);
$enabled();
show(xprof_disable());
?>
--EXPECT--
main() 1
