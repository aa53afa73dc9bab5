--TEST--
max_execution_time closes the open frames
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function inner() { while (true) { } }
function work() { inner(); }
function report() { leaf(); show(xprof_disable()); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
set_time_limit(1);
work();
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded%A
main() 1
main()==>report 1
main()==>work 1
report==>leaf 1
work==>inner 1
