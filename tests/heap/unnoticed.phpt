--TEST--
The program reads the same usage and peak with the handlers as without
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = 'xprof_enable((int) getenv("FLAGS")); $list = [];
    for ($i = 0; $i < 30000; $i++) { $list[$i % 999] = ($list[$i % 777] ?? "") . $i; $i % 5 || $list[$i % 333] = ""; }
    $list = null; echo memory_get_usage(), " ", memory_get_peak_usage(), " ", gc_mem_caches(), " ", memory_get_usage(true);
    echo "\n", (xprof_disable()["main()"]["alloc_ct"] ?? 0) > 10000 ? "counted" : "not counted";';
// Both values have two digits, so that the two environments are of one size.
[$without, $with] = array_map(fn ($flags) => explode("\n", php([], $code, ['FLAGS' => sprintf('%02d', $flags)])), [0, XPROF_FLAGS_HEAP]);
echo implode("\n", [...$without, ...$with]), "\n";
var_dump($with[0] === $without[0]);
?>
--EXPECTF--
%d %d %d %d
not counted
%d %d %d %d
counted
bool(true)
