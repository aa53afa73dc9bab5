--TEST--
A builtin that a signal interrupts prints no warning and calls no error handler
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$wait = 'leaf(); $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0); echo "ready\n";
    stream_select($pair, $none, $none, 30);';
interrupt(15, ['xprof.auto_start=1'], $wait, asleep: true);
interrupt(15, ['xprof.auto_start=1'], 'set_error_handler(fn () => print("handler\n"));' . $wait, asleep: true);
?>
--EXPECT--
ended by signal 15
saved: leaf 1; A signal ended the script.
ended by signal 15
saved: leaf 1; A signal ended the script.
