--TEST--
exit closes the open frames
--FILE--
<?php
require __DIR__ . '/../show.inc';

function inner() { exit(0); }
function work() { array_map('inner', [1]); }
function report() { leaf(); show(xprof_disable()); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
work();
?>
--EXPECT--
main() 1
main()==>report 1
main()==>work 1
report==>leaf 1
work==>inner 1
