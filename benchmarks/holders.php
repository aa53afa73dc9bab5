<?php

// Whether the walk of HOLDERS stays linear, in time and in memory, as the number of objects grows.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

Options::parse();
$script = __DIR__ . '/programs/object-graph.php';

$table = new Table('Walking the heap, beside one run of the cycle collector over it (CPU time)', [
    'graph', ' objects', ' seconds', ' x collector', ' s a million', 'target', ' bytes each', 'target',
]);
$setup = Setup::idle('proxy', 'xprof.max_memory=2G', 'memory_limit=-1');
foreach (['records', 'list', 'random'] as $shape) {
    foreach ([1_000_000, 10_000_000] as $count) {
        [$seconds, $bytes, $collection, $found] = $setup->figuresOf($script, "$count", $shape)['walk'];
        if ($found < $count) {
            throw new \RuntimeException("The walk found $found of $count objects.");
        }
        $table->row(
            $shape,
            number_format($count),
            sprintf('%.2f', $seconds),
            sprintf('%.1f', $seconds / $collection),
            sprintf('%.2f', $seconds / $count * 1e6),
            Target::verdict($seconds / $count * 1e6, 1),
            sprintf('%.0f', $bytes / $count),
            Target::verdict($bytes / $count, 100),
        );
    }
}
