--TEST--
A signal that is waiting for a safe point is not lost by a fork or an exec
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

// array_map() makes one call after another, with no safe point between them.
$settings = ['xprof.auto_start=1', ...with_posix()];
$signal_then = 'leaf(); array_map("call_user_func_array", ["posix_kill", "%s"], [[getmypid(), SIGTERM], %s]); echo "went on\n";';
show_saved(run_saving($settings, sprintf($signal_then, 'pcntl_fork', '[]')));
show_saved(run_saving($settings, sprintf($signal_then, 'pcntl_exec', '["/bin/echo", ["replaced"]]')));
interrupt(15, $settings, '@pcntl_exec("/no/such/program"); leaf(); echo "ready\n"; while (true);');
?>
--EXPECT--
(status 15)
saved: leaf 1; A signal ended the script.
(status 15)
saved: leaf 1; A signal ended the script.
ended by signal 15
saved: leaf 1; A signal ended the script.
