--TEST--
xprof_auto_discard() drops an automatic profile, even one that was asked for, and no other
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$folder = scratch(['kept.xprof' => 'as it was']);
echo php(["xprof.output_dir=$folder", "xprof.output_file=$folder/kept.xprof"], '
    var_dump(xprof_auto_discard(), xprof_enabled(), xprof_auto_discard());
    xprof_enable();
    var_dump(xprof_auto_discard(), xprof_enabled());', ['XPROF' => '1']);
echo count(glob("$folder/*")), ' file, ', file_get_contents("$folder/kept.xprof"), "\n";
?>
--EXPECT--
bool(true)
bool(false)
bool(false)
bool(false)
bool(true)
1 file, as it was
