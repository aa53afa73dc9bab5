--TEST--
A fatal error in the compiler closes its frame, and later code is still seen whole
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function inner() { eval('function leaf() {}'); }
function work() { inner(); }
function report() { leaf(); show(xprof_disable()); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
work();
?>
--EXPECTF--
Fatal error: Cannot redeclare%A
inner==>eval::%s:4 1
main() 1
main()==>report 1
main()==>work 1
report==>leaf 1
work==>inner 1
