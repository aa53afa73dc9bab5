<?php

// Whether following the heap stays cheap, in time and in memory, as the number of live blocks grows.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$script = __DIR__ . '/programs/live-blocks.php';

$table = new Table('Replacing blocks at random among many that are live (median of 3 fresh processes)', [
    ' live blocks', ' ns unprofiled', ' ns with HEAP', ' x unprofiled', ' bytes a block', 'target',
]);
foreach ([1_000_000, 3_000_000, 10_000_000] as $blocks) {
    $plain = $followed = $bytes = [];
    for ($round = 0; $round < 3; $round++) {
        [$plain[], $plainKib] = Setup::idle('proxy')->figuresOf($script, "$blocks", 'plain')['blocks'];
        [$followed[], $followedKib] = Setup::idle('proxy')->figuresOf($script, "$blocks", 'heap')['blocks'];
        $bytes[] = ($followedKib - $plainKib) * 1024 / $blocks;
    }
    $table->row(
        number_format($blocks),
        sprintf('%.0f', Statistics::median($plain)),
        sprintf('%.0f', Statistics::median($followed)),
        sprintf('%.2f', Statistics::median($followed) / Statistics::median($plain)),
        sprintf('%.1f', Statistics::median($bytes)),
        Target::verdict(Statistics::median($bytes), 32),
    );
}
