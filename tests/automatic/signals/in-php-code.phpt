--TEST--
SIGINT and SIGTERM save the profile, and then end the process
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$code = 'register_shutdown_function(fn () => print("shutdown\n")); leaf(); echo "ready\n"; while (true);';
interrupt(2, ['xprof.auto_start=1'], $code);
interrupt(15, ['xprof.auto_start=1', 'xprof.hook=observer'], $code);
?>
--EXPECT--
ended by signal 2
saved: leaf 1; A signal ended the script.
ended by signal 15
saved: leaf 1; A signal ended the script.
