--TEST--
FFI::free() still knows the Zend heap's blocks
--EXTENSIONS--
ffi
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--INI--
ffi.enable=1
--FILE--
<?php
$ffi = FFI::cdef();
xprof_enable(XPROF_FLAGS_HEAP);
$block = $ffi->new('char[100]', false);
FFI::free(FFI::addr($block));
echo implode("\n", xprof_stop()->meta()['notes']), "\n";
?>
--EXPECT--
Blocks that FFI::free() released still count as live.
