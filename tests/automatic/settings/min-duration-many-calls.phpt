--TEST--
A run that may be dropped, and makes several times the calls that the log holds, has them all when it is kept
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$code = '
    function rows(int $count) { for ($i = 0; $i < $count; $i++) { yield $i; } }
    function first() { foreach (rows(150000) as $row) { leaf(); } }
    function second() { for ($i = 0; $i < 400000; $i++) { leaf(); $i % 100000 || Fiber::suspend(); } }
    first();
    echo calls_to(xprof_snapshot()->edges(), "leaf"), " in the snapshot\n";
    for ($fiber = new Fiber("second"), $fiber->start(); !$fiber->isTerminated(); $fiber->resume());
    usleep(2000);';

foreach (['512M', '2M'] as $memory) {
    [$profile] = profiles_in(run_saving(['xprof.auto_start=1', 'xprof.min_duration_ms=1', "xprof.max_memory=$memory"], $code));
    $edges = $profile->edges();
    ['duration' => $duration, 'overhead' => $overhead] = $profile->meta();
    echo $edges['first==>leaf']['ct'], ' ', $edges['first==>rows']['ct'], ' ', $edges['second==>leaf']['ct'], "\n";
    var_dump(abs($edges['main()']['wt'] + $overhead - $duration) < $duration / 100);
}
?>
--EXPECT--
150000 in the snapshot
150000 150001 400000
bool(true)
150000 in the snapshot
150000 150001 400000
bool(true)
