--TEST--
Taking many profiles does not push memory_limit up
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--INI--
memory_limit=16M
--FILE--
<?php
function down(int $n) { if ($n > 0) { down($n - 1); } }

for ($i = 0; $i < 20; $i++) { xprof_enable(); down(9000); xprof_disable(); gc_mem_caches(); }
echo ini_get('memory_limit'), "\n";
$text = str_repeat('x', (24 << 20) + $i);
?>
--EXPECTF--
16M

Fatal error: Allowed memory size of %d bytes exhausted%A
