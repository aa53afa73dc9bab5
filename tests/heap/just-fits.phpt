--TEST--
A script that fits only because the allocator reclaims still fits
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--INI--
memory_limit=16M
--FILE--
<?php
function phase(int $bytes) { for ($list = array_fill(0, 50000, null), $i = 0; memory_get_usage() < 10000000; $i++) { $list[$i] = str_repeat('x', $bytes); } }

xprof_enable(XPROF_FLAGS_HEAP);
foreach ([200, 600, 1200, 2400] as $bytes) { phase($bytes); }
var_dump(gc_mem_caches() > 0);
$after = str_repeat('x', 1 << 20 | $bytes);
var_dump(xprof_disable()['main()==>str_repeat']['live'] >> 20);
?>
--EXPECT--
bool(true)
int(1)
