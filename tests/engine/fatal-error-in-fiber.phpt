--TEST--
A fatal error in a fiber closes its frames and its resumer's
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function inner() { return str_repeat('xxx', PHP_INT_MAX - rand(1, 1)); }
function work() { (new Fiber('inner'))->start(); }
function report() { leaf(); show(xprof_disable()); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
work();
?>
--EXPECTF--
Fatal error: Possible integer overflow%A
main() 1
main()==>report 1
main()==>work 1
report==>leaf 1
work==>inner 1
