--TEST--
No code runs after the sleep that a signal cuts short
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

interrupt(2, ['xprof.auto_start=1'], 'leaf(); echo "ready\n"; sleep(30); echo "woke\n"; leaf();', asleep: true);
?>
--EXPECT--
ended by signal 2
saved: leaf 1; A signal ended the script.
