--TEST--
Where there is no POSIX timer, as on macOS, one signal still ends a script that is waiting in a builtin
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(shell_exec('prlimit --sigpending=0 echo yes 2>&1') !== "yes\n", 'needs prlimit');
skip_if(PHP_ZTS, 'a threaded PHP needs a timer of its own');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

interrupt(15, ['xprof.auto_start=1'], '
    leaf();
    $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    stream_set_timeout($pair[0], 1000);
    echo "ready\n";
    fread($pair[0], 1);
    echo "woke\n";
', asleep: true, launcher: ['prlimit', '--sigpending=0']);
?>
--EXPECT--
ended by signal 15
saved: leaf 1; A signal ended the script.
