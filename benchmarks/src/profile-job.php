<?php

// One job of the `profiles` suite: JOB FOLDER COUNT. Prints its nanoseconds, the peak resident KiB and the nodes.

declare(strict_types=1);

use Benchmark\Options;
use Benchmark\ProfileJobs;

require __DIR__ . '/autoload.php';

[$job, $folder, $count] = Options::arguments();
$work = (new ProfileJobs($folder, (int) $count))->prepare($job);
$started = hrtime(true);
$result = $work();
$nanoseconds = hrtime(true) - $started;
$peak = (getrusage() ?: [])['ru_maxrss'] ?? 0;
$nodes = $result instanceof Xprof\Profile ? count($result->nodes()) : 0;
printf("%d %d %d\n", $nanoseconds, is_int($peak) ? $peak : 0, $nodes);
