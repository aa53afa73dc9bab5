--TEST--
The profile is saved after exit, and the status stays
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

show_saved(run_saving(['xprof.auto_start=1'], 'function quit() { leaf(); exit(255); } quit();'));
?>
--EXPECT--
(status 255)
saved: leaf 1
