--TEST--
A handler for one signal does not cost the other its profile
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

interrupt(2, ['xprof.auto_start=1'], 'pcntl_signal(SIGTERM, "leaf"); leaf(); echo "ready\n"; while (true);');
?>
--EXPECT--
ended by signal 2
saved: leaf 1; A signal ended the script.
