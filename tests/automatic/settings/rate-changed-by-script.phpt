--TEST--
A script that xprof.auto_start passed over can still ask for a profile
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$settings = ['xprof.auto_start=1', 'xprof.request_rate=1000000000'];
show_saved(run_saving($settings, 'leaf(); ini_set("xprof.request_rate", 1); xprof_auto_start(); leaf();'));
?>
--EXPECT--
saved: leaf 1
