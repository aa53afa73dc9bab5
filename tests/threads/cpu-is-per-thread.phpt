--TEST--
A waiting thread is not charged the CPU time of a busy one
--SKIPIF--
<?php require __DIR__ . '/skipif.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

run_threads(1, <<<'PHP'
    xprof_enable(XPROF_FLAGS_CPU);
    meet();
    meet();
    $main = xprof_disable()['main()'];
    echo 'waiting: ', $main['cpu'] < 25000 ? 'idle' : json_encode($main), "\n";
    PHP, <<<'PHP'
    function cpu_us() { $u = getrusage(); return $u['ru_utime.tv_sec'] * 1e6 + $u['ru_utime.tv_usec']; }

    meet();
    xprof_enable(XPROF_FLAGS_CPU);
    for ($end = cpu_us() + 100000; cpu_us() < $end;) { md5(str_repeat('x', 10000)); }
    $main = xprof_disable()['main()'];
    meet();
    echo 'working: ', $main['cpu'] > 75000 ? 'busy' : json_encode($main), "\n";
    PHP);
?>
--EXPECT--
1 x waiting: idle
1 x working: busy
exit status 0
