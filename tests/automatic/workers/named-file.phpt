--TEST--
The profile in xprof.output_file says so if a worker's first job ends it
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$jobs = 'for ($i = 0; $i < 2; $i++) { xprof_auto_start(); leaf(); xprof_auto_save(); }';
foreach ([$jobs, 'register_shutdown_function("xprof_auto_save"); leaf();'] as $code) {
    $folder = scratch();
    $later = run_saving(['xprof.auto_start=1', "xprof.output_file=$folder/named.xprof"], $code);
    show_saved($folder);
    show_saved($later);
}
?>
--EXPECT--
saved: leaf 1; The script called xprof_auto_save(), so this profile ends there. Later ones go to xprof.output_dir.
saved: leaf 1
saved: leaf 1
no profile
