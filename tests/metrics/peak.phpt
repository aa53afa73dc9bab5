--TEST--
pmu is the growth of the peak, and never negative
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
function spike(int $bytes) { return strlen(str_repeat('x', $bytes)); }
function first() { spike(8000000); }
function lower() { spike(4000000); }
function resets() { function_exists('memory_reset_peak_usage') && memory_reset_peak_usage(); }

$before = memory_get_peak_usage();
xprof_enable(XPROF_FLAGS_MEMORY);
first();
$grown = memory_get_peak_usage() - $before;
lower();
resets();
$edges = xprof_disable();
var_dump($grown > 7000000, $edges['main()']['pmu'] === $grown, $edges['main()==>first']['pmu'] === $grown);
echo $edges['main()==>lower']['pmu'], ' ', $edges['main()==>resets']['pmu'], "\n";
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
0 0
