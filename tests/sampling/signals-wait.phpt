--TEST--
Without pcntl_async_signals(), a signal's handler waits until the program dispatches it
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

pcntl_signal(SIGTERM, fn () => print("handled\n"));
start_sampling(0, 100);
posix_kill(getmypid(), SIGTERM);
spin(20);
echo "job done\n";
pcntl_signal_dispatch();
?>
--EXPECT--
job done
handled
