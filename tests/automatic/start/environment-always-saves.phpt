--TEST--
XPROF=1 saves whatever the rate and the least duration are
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$settings = ['xprof.request_rate=1000000000', 'xprof.min_duration_ms=1000000'];
show_saved(run_saving($settings, 'leaf();', ['XPROF' => '1']));
?>
--EXPECT--
saved: leaf 1
