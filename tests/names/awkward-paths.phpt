--TEST--
A path cannot pass for the syntax of an edge
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS_FAMILY === 'Windows', 'not valid file names');
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$root = scratch(['a==>b.php' => '<?php leaf();', 'c@1' => '<?php leaf();']);
ini_set('xprof.root', $root);

xprof_enable(XPROF_FLAGS_NO_BUILTINS, ['ignored_functions' => ['load::*', 'leaf']]);
require "$root/a==>b.php";
require "$root/c@1";
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>run_init::a==%3Eb.php 1
main()==>run_init::c%401 1
