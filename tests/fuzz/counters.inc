<?php

// Damages the counters' records, before or after their checksums are made. What is read must be sound.

namespace Fuzz;

require_once __DIR__ . '/fuzz.inc';
require_once __DIR__ . '/../child.inc';
require_once __DIR__ . '/../counters/records.inc';

/** Returns the numbers of files that were read whole, and in part. */
function run_counter_seeds(int $first, int $count): array
{
    $files = array_map(file_get_contents(...), glob(__DIR__ . '/../counters/version-1/*'));
    $folder = \scratch();
    $whole = 0;
    for ($seed = $first; $seed < $first + $count; $seed++) {
        mt_srand($seed);
        $file = pick($files);
        $body = substr($file, 8, unpack('v', $file, 6)[1]);
        $number = \Counters\numbers(mt_rand(0, PHP_INT_MAX) >> mt_rand(0, 62));
        $body = mt_rand(0, 1) ? damage($body) : substr_replace($body, $number, mt_rand(0, min(60, strlen($body))), 1);
        file_put_contents("$folder/1-0.log", \Counters\frame($body) . (mt_rand(0, 3) ? $file : damage($file)));
        $found = \Xprof\Profile::counters([$folder], fn ($route) => $route, 3600, withExpired: (bool) mt_rand(0, 1));
        foreach ($found['sums'] as $sum) {
            demand($sum['first'] <= $sum['last'] && min($sum['buckets']) > 0, "seed $seed gives sums of requests");
        }
        $whole += $found['damaged_bytes'] === 0;
    }
    return [$whole, $count - $whole];
}
