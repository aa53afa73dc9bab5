<?php

// Saving, loading and merging profiles, and reading their headers, beside PHP's own JSON and serialization.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$files = new ProfileFiles();

$table = new Table("Saved profiles (median of $options->rounds fresh processes)", [
    'job                      ', '   nodes', '      ms', 'target      ', ' peak MB', 'target    ', ' over peer', 'peer',
]);
$jobs = [
    ["save the parser's tree", 'save', 1, 15, null, 'json_encode() and file_put_contents()'],
    ['load a large tree', 'load', 1, 1000, 300, 'json_decode()'],
    ['merge 100 requests', 'merge', 100, null, null, "unserialize() and sum xhprof's edges, in PHP"],
    ['merge 1,000 requests', 'merge', 1000, 5000, null, 'the same'],
    ['1,000 headers of 1 MB', 'header', 1000, 200, null, "json_decode() of the file's start"],
    ['the same, gzipped', 'header-gzip', 1000, 200, null, 'the same, not gzipped'],
];
foreach ($jobs as [$title, $job, $count, $maxMs, $maxMb, $peer]) {
    $times = $ratios = $sizes = [];
    $nodes = 0;
    for ($i = 0; $i < $options->rounds; $i++) {
        [$times[], $sizes[], $nodes] = $files->measure($job, $count);
        $ratios[] = $times[$i] / $files->measure("$job-peer", $count)[0];
    }
    [$ms, $mb] = [Statistics::median($times), Statistics::median($sizes)];
    $table->row(
        $title,
        $nodes ? number_format($nodes) : '',
        sprintf('%.1f', $ms),
        $maxMs === null ? '' : Target::verdict($ms, $maxMs),
        sprintf('%.0f', $mb),
        $maxMb === null ? '' : Target::verdict($mb, $maxMb),
        sprintf('%.2f', Statistics::median($ratios)),
        $peer,
    );
}
