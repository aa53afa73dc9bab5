--TEST--
The memory curve has a spike that no call boundary saw, and its end
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
function spike() { return strlen(str_repeat('x', 8 << 20)); }

xprof_enable(XPROF_FLAGS_TIMELINE | XPROF_FLAGS_MEMORY | XPROF_FLAGS_NO_BUILTINS);
$usage = memory_get_usage();
usleep(20000);
spike();
usleep(20000);
$points = xprof_stop()->timeline()['memory'];
$megabytes = array_map(fn (array $point) => (int) round(($point['bytes'] - $usage) / (1 << 20)), $points);
echo reset($megabytes), ' ', max($megabytes), ' ', end($megabytes), "\n";
var_dump($points[array_search(8, $megabytes)]['at_us'] >= 15000, count($points) <= 1024);
?>
--EXPECT--
0 8 0
bool(true)
bool(true)
