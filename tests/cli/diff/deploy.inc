<?php

require_once __DIR__ . '/noise.inc';
require_once __DIR__ . '/../../counters/records.inc';

/** Counts requests of these microseconds, so many seconds after the start of 2026-03-14. */
function count_requests(string $folder, string $route, string $release, int|float $second, array $durations): void
{
    $start = (int) (1e6 * (gmmktime(0, 0, 0, 3, 14, 2026) + $second));
    $file = Counters\folder_in($folder) . '/' . intdiv($start, Counters\HOUR_US) . '-0.log';
    file_put_contents($file, Counters\record($route, Counters\figures($durations), $start, $release), FILE_APPEND);
}
