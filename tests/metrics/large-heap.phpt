--TEST--
Memory figures are right past 4 GB
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
skip_if(PHP_INT_SIZE < 8 || PHP_DEBUG, 'needs 64 bits, and an allocator that does not fill its blocks');
?>
--INI--
memory_limit=-1
--FILE--
<?php
// Reading reserves the room, and touches none of it.
function reserve($empty) { return fread($empty, 5 << 30); }
function small() { return str_repeat('x', 1 << 20); }

$empty = fopen('php://memory', 'r');
memory_get_usage();
xprof_enable(XPROF_FLAGS_MEMORY);
reserve($empty);
$kept = small();
$edges = xprof_disable();
echo round($edges['main()==>reserve']['pmu'] / (1 << 30)), ' ', $edges['main()==>reserve']['mu'] >> 20, ' ';
echo $edges['main()==>small']['mu'] >> 20, ' ', $edges['main()==>small']['pmu'], "\n";
?>
--EXPECT--
5 0 1 0
