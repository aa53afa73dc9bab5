--TEST--
The report is not written over one of its profiles
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

echo xprof('report', '-o', 'before.xprof', '--base', shop('before.xprof'), shop('after.xprof'));
?>
--EXPECT--
! xprof: before.xprof is the input as well, and would be lost; give -o another name
(2)
