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
    $list = null; echo memory_get_usage(), " ", memory_get_peak_usage(), " ", gc_mem_caches(), " ", memory_get_usage(true);';
var_dump(php([], $code, ['FLAGS' => '00']) === php([], $code, ['FLAGS' => '32']));
?>
--EXPECT--
bool(true)
