--TEST--
A signal to a forked child saves its profile, and leaves the parent running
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

show_saved(run_saving(['xprof.auto_start=1', ...with_posix()], '
    [$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    if (!$child = pcntl_fork()) {
        leaf();
        fwrite($far, "r");
        fread($far, 1);
    }
    fread($near, 1);
    posix_kill($child, SIGTERM);
    pcntl_waitpid($child, $status);
    var_dump(pcntl_wifsignaled($status), pcntl_wtermsig($status));
'));
?>
--EXPECT--
bool(true)
int(15)
saved: leaf 1; A signal ended the script.
saved: leaf 0
