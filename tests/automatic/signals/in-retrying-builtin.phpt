--TEST--
A builtin that goes on waiting after a signal does not keep the process alive
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

interrupt(15, ['xprof.auto_start=1'], '
    leaf();
    $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    echo "ready\n";
    fread($pair[0], 1);
    echo "woke\n";
', asleep: true);
?>
--EXPECT--
ended by signal 15
saved: leaf 1; A signal ended the script.
