--TEST--
The program's asynchronous signals reach the program
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () use (&$handled) { $handled++; });
start_sampling(0, 100);
for ($handled = $i = 0; $i < 50; $i++) { posix_kill(getmypid(), SIGUSR1); usleep(200); }

pcntl_sigprocmask(SIG_BLOCK, [SIGUSR2]);
posix_kill(getmypid(), SIGUSR2);
var_dump($handled, pcntl_sigtimedwait([SIGUSR2], $info, 5) === SIGUSR2);
?>
--EXPECT--
int(50)
bool(true)
