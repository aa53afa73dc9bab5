--TEST--
A file that cannot be written, or is the input, is refused before the work
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('folder');
echo xprof('merge', '-o', 'folder', shop()), xprof('merge', '-o', 'nowhere/sum.xprof', 'shop.xprof');
echo xprof('convert', '--to', 'xhprof', '-o', './shop.xprof', 'shop.xprof');
?>
--EXPECT--
! xprof: cannot write folder: it is not a regular file; give -o a file's name
(2)
! xprof: cannot write nowhere/sum.xprof: there is no directory nowhere; make it first
(2)
! xprof: ./shop.xprof is the input as well, and would be lost; give -o another name
(2)
