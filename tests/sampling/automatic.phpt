--TEST--
xprof.min_duration_ms goes by the clock, not by the samples
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

require __DIR__ . '/../sampling.inc';

$folder = scratch();
$settings = ['xprof.auto_start=1', 'xprof.flags=sample,cpu', "xprof.output_dir=$folder", 'xprof.min_duration_ms=20', 'xprof.interval_us=900000000'];
echo php($settings, 'usleep(30000);');
echo Xprof\Profile::load(glob("$folder/*")[0])->meta()['flags'], "\n";
?>
--EXPECT--
266
