--TEST--
The script's own handler wins, whether it was set before or after the profile began
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$handle = 'pcntl_async_signals(true); pcntl_signal(SIGTERM, function () { leaf(); exit(3); });';
$wait = 'echo "ready\n"; while (true);';
interrupt(15, [], "$handle xprof_auto_start(); $wait");
interrupt(15, [], "xprof_auto_start(); $handle $wait");
?>
--EXPECT--
exit status 3
saved: leaf 1
exit status 3
saved: leaf 1
