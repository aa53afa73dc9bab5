<?php

// A page that measures the second run of the workload which its query string names.

declare(strict_types=1);

namespace Benchmark\Accuracy;

require dirname(__DIR__) . '/src/autoload.php';
// An exception is for the log here.
restore_exception_handler();

$work = require dirname(__DIR__) . '/workloads/' . basename((string) array_key_first($_GET)) . '.php';
if (!$work instanceof \Closure) {
    throw new \RuntimeException('the workload does not return a closure');
}
$work();
gc_collect_cycles();

$stopwatch = new Stopwatch();
$result = $work();
$stopwatch->stop();
echo serialize($result);
