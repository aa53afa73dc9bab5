--TEST--
Small, large and huge blocks count what they add to memory_get_usage()
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--INI--
; Compiling a trace allocates too.
opcache.jit_buffer_size=0
--FILE--
<?php
function keep(int $bytes) { $GLOBALS['kept'] = str_repeat('x', $bytes); }
function waste(int $bytes) { for ($i = 0; $i < 10; $i++) { $text = str_repeat('x', $bytes); $text = null; } }

$kept = null;
keep(9);
waste(9);
foreach ([2, 40, 3000, 5000, 1000000, 5000000] as $bytes) {
    $kept = null;
    $before = memory_get_usage();
    xprof_enable(XPROF_FLAGS_HEAP);
    keep($bytes);
    $size = memory_get_usage() - $before;
    waste($bytes);
    ['main()==>keep' => $keep, 'main()==>waste' => $waste] = xprof_disable();
    $in = fn (array $edge) => sprintf('%s/%d %s/%d', $edge['alloc'] / $size, $edge['alloc_ct'], $edge['live'] / $size, $edge['live_ct']);
    echo $size >= $bytes ? '' : 'too small ', $in($keep), ', ', $in($waste), "\n";
}
?>
--EXPECT--
1/1 1/1, 10/10 0/0
1/1 1/1, 10/10 0/0
1/1 1/1, 10/10 0/0
1/1 1/1, 10/10 0/0
1/1 1/1, 10/10 0/0
1/1 1/1, 10/10 0/0
