--TEST--
The profile is saved after a timeout
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$settings = ['xprof.auto_start=1', 'display_errors=0', 'max_execution_time=1'];
show_saved(run_saving($settings, 'leaf(); while (true);'));
?>
--EXPECT--
(status 255)
saved: leaf 1; The script ran out of time (max_execution_time).
