--TEST--
Each job has its own peak, which the program does not notice
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$code = <<<'PHP'
    use Illuminate\Queue\{Worker, Jobs\Job};

    function use_mib(int $count) { strlen(str_repeat('x', $count << 20)); }
    function peak() { echo " ", memory_get_peak_usage() >> 20; }

    (new Worker)->daemon([
        new Job('App\Large', fn () => use_mib(20)),
        new Job('App\Small', fn () => [use_mib(3), peak()]),
        new Job('App\Leaks', fn () => $GLOBALS['kept'] = str_repeat('x', 2 << 20)),
    ]);
    peak();
    PHP;
foreach (run_worker('laravel', $code) as $profile) {
    ['pmu' => $peak, 'mu' => $left] = $profile->edges()['main()'];
    echo "\n", describe($profile), ': peak ', round($peak / (1 << 20)), ', left ', abs(round($left / (1 << 20)));
}
?>
--EXPECT--
20 20
job App\Large: peak 20, left 0
job App\Small: peak 3, left 0
job App\Leaks: peak 2, left 2
