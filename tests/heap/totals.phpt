--TEST--
live agrees with memory_get_usage() and at_peak with the peak, over a mix of everything
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
class Row { public $cells = []; }
function churn(array &$rows) {
    for ($i = 0; $i < 6000; $i++) {
        $row = $rows[$i * 7919 % 1000] ??= new Row();
        match ($i * 31 % 5) {
            0 => $row->cells[] = str_repeat('x', $i * 13 % 9000),
            1 => $row->cells[] = range(0, $i % 200),
            2 => $row->cells["k$i"] = json_decode('{"a":[1,2,{"b":"' . $i . '"}]}'),
            3 => $row->cells = $i % 11 ? $row->cells : [],
            4 => $i % 1000 === 4 ? strlen(str_repeat('y', 3000000 + $i)) : $rows[$i % 1000] = null,
        };
    }
}

$rows = [];
churn($rows);
$rows = [];
gc_mem_caches();
$floor = str_repeat('x', memory_get_peak_usage());
$before = memory_get_usage();
xprof_enable(XPROF_FLAGS_HEAP | XPROF_FLAGS_MEMORY);
churn($rows);
$live = memory_get_usage() - $before;
$peak = memory_get_peak_usage() - $before;
$main = xprof_disable()['main()'];
var_dump($live > 100000, $main['live'] === $live, $main['at_peak'] === $peak, $main['mu'] === $live);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
