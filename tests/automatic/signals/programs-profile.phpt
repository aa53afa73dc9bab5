--TEST--
A signal does not save the program's own profile
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

interrupt(15, ['xprof.auto_start=1'], 'leaf(); xprof_enable(); leaf(); leaf(); echo "ready\n"; while (true);');
?>
--EXPECT--
ended by signal 15
saved: leaf 1; This profile was cut short, because the program started one of its own.
