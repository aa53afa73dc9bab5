--TEST--
A recursion that the tracing JIT has compiled gives the right result while it is sampled
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

echo php(with_opcache('opcache.jit=tracing', 'opcache.jit_buffer_size=64M', 'xprof.hook=off'), '
    function count_down(int $n, int $step = 1) { return $n ? count_down($n - $step) + 1 : 0; }
    function bare($n) { return $n ? bare($n - 1) + 1 : 0; }
    xprof_enable(XPROF_FLAGS_SAMPLE, ["interval_us" => 100]);
    for ($i = $sum = 0; $i < 30; $i++) { $sum += count_down(100000) + bare(100000); }
    echo $sum;');
?>
--EXPECT--
6000000
