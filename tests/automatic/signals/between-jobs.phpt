--TEST--
Between jobs a signal ends the process at once, and in a later job it saves that one
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$job = 'xprof_auto_start(); leaf(); leaf(); xprof_auto_save();';
interrupt(15, [], $job . 'echo "ready\n"; sleep(30); echo "woke\n";');
interrupt(15, [], $job . 'xprof_auto_start(); leaf(); echo "ready\n"; while (true);');
?>
--EXPECT--
ended by signal 15
saved: leaf 2
ended by signal 15
saved: leaf 2
saved: leaf 1; A signal ended the script.
