<?php

// The process behind a Worker: serve.php WORKLOAD PROFILER [FLAG...]
// Each line of input says how many times to run the workload within one profile, and is answered with a Round.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/autoload.php';

$arguments = Options::arguments();
$workload = require $arguments[0];
if (!$workload instanceof \Closure) {
    throw new \RuntimeException("$arguments[0] does not return a closure");
}
if (!opcache_is_script_cached($arguments[0])) {
    throw new \RuntimeException("opcache did not cache $arguments[0]");
}
$profile = Profiler::from($arguments[1])->wrapper(array_slice($arguments, 2));

while (($line = fgets(STDIN)) !== false) {
    $times = (int) $line;
    $result = null;
    $work = static function () use ($workload, $times, &$result): void {
        for ($i = 0; $i < $times; $i++) {
            $result = $workload();
        }
    };
    // Every round starts with no garbage, so that the collector runs at the same points in each set-up.
    gc_collect_cycles();

    // Callgrind ends a count at each of these calls; see Worker::countInstructions().
    sys_getloadavg();
    $start = hrtime(true);
    $edges = $profile($work);
    $elapsed = hrtime(true) - $start;
    sys_getloadavg();

    preg_match('/^VmHWM:\s*(\d+)/m', (string) file_get_contents('/proc/self/status'), $peak);
    $calls = (int) array_sum(array_filter(array_column($edges ?? [], 'ct'), 'is_int'));
    echo serialize(new Round($elapsed, $calls, (int) ($peak[1] ?? 0), md5(serialize($result)))), "\n";
    unset($edges);
}
