--TEST--
With USE_ZEND_ALLOC=0 the earlier handlers are chained to, and sizes are those asked for
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = 'function keep($n) { $text = str_repeat("x", $n); $text .= $text; return $text; } keep(1);
    foreach ([XPROF_FLAGS_ALLOC, XPROF_FLAGS_HEAP] as $flags) {
        xprof_enable($flags); $kept = keep(100000 + $flags); $edge = xprof_disable()["main()==>keep"];
        echo intdiv($edge["alloc"], 1000), " ", intdiv($edge["live"] ?? 0, 1000), "\n";
    }
    xprof_enable(XPROF_FLAGS_HEAP); $kept = str_repeat("x", 50000000 + $flags); echo "no limit\n";';
echo php(['memory_limit=16M'], $code, ['USE_ZEND_ALLOC' => '0']);
echo php(['memory_limit=16M'], $code, ['USE_ZEND_ALLOC' => '0', 'USE_TRACKED_ALLOC' => '1']);
?>
--EXPECTF--
200 0
200 200
no limit
200 0
200 200

Fatal error: Allowed memory size of %d bytes exhausted%A(status 255)
