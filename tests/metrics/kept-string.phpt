--TEST--
mu is what a function keeps or frees, to the byte
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
function keep(int $bytes) { $GLOBALS['kept'] = str_repeat('x', $bytes); }
function release() { $GLOBALS['kept'] = null; }

$kept = null;
keep(1);
release();
foreach ([1000, 100000, 5000000] as $bytes) {
    $before = memory_get_usage();
    xprof_enable(XPROF_FLAGS_MEMORY);
    keep($bytes);
    $grown = memory_get_usage() - $before;
    release();
    $edges = xprof_disable();
    var_dump($grown >= $bytes && $edges['main()==>keep']['mu'] === $grown && $edges['main()==>release']['mu'] === -$grown);
    echo $edges['main()']['mu'], "\n";
}
?>
--EXPECT--
bool(true)
0
bool(true)
0
bool(true)
0
