--TEST--
After a fatal error, a builtin can be the shutdown function
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function work() { return str_repeat('xxx', PHP_INT_MAX - rand(1, 1)); }
function report() { show(xprof_disable()); }

register_shutdown_function('call_user_func', 'report');
xprof_enable(0, ['ignored_functions' => ['rand']]);
work();
?>
--EXPECTF--
Fatal error: Possible integer overflow%A
call_user_func==>report 1
main() 1
main()==>call_user_func 1
main()==>work 1
work==>str_repeat 1
