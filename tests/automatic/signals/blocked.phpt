--TEST--
A signal that the script has blocked stays blocked
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

interrupt(15, [], '
    pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]);
    xprof_auto_start();
    echo "ready\n";
    fgets(STDIN);
    leaf();
    var_dump(pcntl_sigwaitinfo([SIGTERM]));
');
?>
--EXPECT--
int(15)
exit status 0
saved: leaf 1
