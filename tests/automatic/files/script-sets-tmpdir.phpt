--TEST--
A script can still choose its own temporary folder
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$temporary = scratch();
echo php(['xprof.auto_start=1'], 'putenv("TMPDIR=/chosen"); echo sys_get_temp_dir(), "\n";', ['TMPDIR' => $temporary]);
show_saved("$temporary/" . names_in($temporary)[0]);
?>
--EXPECT--
/chosen
saved: leaf 0
