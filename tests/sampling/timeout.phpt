--TEST--
max_execution_time still ends a sampled script
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

register_shutdown_function(fn () => show_stacks(xprof_stop(), 'spin'));
start_sampling();
set_time_limit(1);
spin(20000);
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded%A
main() > spin
