--TEST--
XPROF=0 turns xprof.auto_start off, but not a profile that the program or a named file asks for
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

show_saved(run_saving(['xprof.auto_start=1'], 'leaf();', ['XPROF' => '0']));
show_saved(run_saving(['xprof.auto_start=1'], 'leaf(); xprof_auto_start(); leaf(); leaf();', ['XPROF' => '0']));
$folder = scratch();
echo php(['xprof.auto_start=1', "xprof.output_file=$folder/named.xprof"], 'leaf();', ['XPROF' => '0']);
show_saved($folder);
?>
--EXPECT--
no profile
saved: leaf 2
saved: leaf 1
