--TEST--
xprof.output_file takes the first profile, however short, in the format it began with
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$file = scratch() . '/first.xprof';
$folder = run_saving(["xprof.output_file=$file", 'xprof.min_duration_ms=1000000'], '
    xprof_auto_start();
    ini_set("xprof.output_format", "dot");
    leaf();
    echo basename(xprof_auto_save()), "\n";
    ini_set("xprof.output_format", "xprof");
    ini_set("xprof.min_duration_ms", "0");
    xprof_auto_start();
');
show_saved(dirname($file));
show_saved($folder);
?>
--EXPECT--
first.xprof
saved: leaf 1; The script called xprof_auto_save(), so this profile ends there. Later ones go to xprof.output_dir.
saved: leaf 0
