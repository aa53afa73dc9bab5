--TEST--
xhprof_sample_disable() has an entry for each interval, keyed by its time, with the innermost frames
--INI--
xprof.xhprof_compat=1
xhprof.sampling_interval=10000
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function inner() { usleep(100000); }
function outer(int $n) { $n ? outer($n - 1) : inner(); }

var_dump(xhprof_sample_disable());
foreach (['2147483647', '2'] as $depth) {
    ini_set('xhprof.sampling_depth', $depth);
    $start = microtime(true);
    xhprof_sample_enable();
    outer(1);
    $samples = xhprof_sample_disable();
    $times = array_map(fn ($key) => (int) str_replace('.', '', $key), array_keys($samples));
    var_dump(count($samples) >= 9 && !preg_grep('/^\d+\.\d\d0000$/', array_keys($samples), PREG_GREP_INVERT));
    var_dump($times === range($times[0], end($times), 10000), $times[0] / 1e6 >= $start - 0.001 && end($times) / 1e6 <= microtime(true));
    $counts = array_count_values($samples);
    echo array_search(max($counts), $counts), "\n";
}
?>
--EXPECT--
NULL
bool(true)
bool(true)
bool(true)
main()==>outer==>outer@1==>inner==>usleep
bool(true)
bool(true)
bool(true)
inner==>usleep
