--TEST--
Two threads that profile at once each get their own exact edges
--SKIPIF--
<?php require __DIR__ . '/skipif.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

// Both programs have a step(), so that a symbol shared between the threads would show.
run_threads(20, <<<'PHP'
    function step($n) { return $n < 1 ? abs($n) : step($n - 1); }
    function descend() { meet(); for ($i = 0; $i < 5000; $i++) { step(2); } meet(); }

    xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
    descend();
    $edges = xprof_disable();
    ksort($edges, SORT_STRING);
    foreach ($edges as $edge => $metrics) { echo "first: $edge {$metrics['ct']}\n"; }
    PHP, <<<'PHP'
    function step() { Fiber::suspend(); }
    function task() { for ($i = 0; $i < 3000; $i++) { step(); } }
    function drive($fiber) { meet(); $fiber->start(); while (!$fiber->isTerminated()) { $fiber->resume(); } meet(); }

    xprof_enable(XPROF_FLAGS_NO_BUILTINS);
    drive(new Fiber('task'));
    $edges = xprof_disable();
    ksort($edges, SORT_STRING);
    foreach ($edges as $edge => $metrics) { echo "second: $edge {$metrics['ct']}\n"; }
    PHP);
?>
--EXPECT--
20 x first: descend==>meet 2
20 x first: descend==>step 5000
20 x first: main() 1
20 x first: main()==>descend 1
20 x first: step==>step@1 5000
20 x first: step@1==>step@2 5000
20 x first: step@2==>abs 5000
20 x second: drive==>task 3001
20 x second: main() 1
20 x second: main()==>drive 1
20 x second: task==>step 3000
exit status 0
