--TEST--
Nothing is written through a link in the place of xprof.output_file
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch(['target' => 'precious']);
symlink("$folder/target", "$folder/out.xprof");
echo php(["xprof.output_file=$folder/out.xprof", 'xprof.auto_start=1'], '');
echo file_get_contents("$folder/target"), "\n";
?>
--EXPECTF--
xprof: cannot save %s/out.xprof: it is a symbolic link
precious
