--TEST--
xprof.min_duration_ms saves only what is slow, by its value at the end
--INI--
xprof.output_dir=profiles
xprof.min_duration_ms=1000000
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
var_dump(job(), xprof_enabled());
show_saved($folder);

xprof_auto_start();
usleep(21000);
ini_set('xprof.min_duration_ms', '20');
var_dump(Xprof\Profile::load(xprof_auto_save())->edges()['main()']['wt'] >= 20000);
?>
--EXPECT--
NULL
bool(false)
no profile
bool(true)
