--TEST--
A worker does not grow with the jobs that the rules find
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

// The least block that each job could lose would add 320 KB. The counters are off, as their first fold takes as much.
run_worker('laravel', <<<'PHP'
    function jobs(int $count): array
    {
        $job = new Illuminate\Queue\Jobs\Job('App\Job', fn () => leaf());
        (new Illuminate\Queue\Worker)->daemon((function () use ($count, $job) {
            while ($count--) {
                yield $job;
            }
        })());
        preg_match('/RssAnon:\s*(\d+)/', file_get_contents('/proc/self/status'), $resident);
        return [memory_get_usage(), (int) $resident[1]];
    }
    [$heap, $resident_kb] = jobs(2000);
    $after = jobs(10000);
    var_dump($after[0] - $heap < 1000, $after[1] - $resident_kb < 200);
    PHP, ['xprof.request_rate=2', 'xprof.min_duration_ms=100000', 'xprof.counters_days=0']);
?>
--EXPECT--
bool(true)
bool(true)
