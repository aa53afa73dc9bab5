<?php

// What a loaded extension costs while it is not profiling. The difference is too small to time, so it is counted.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$rows = [
    [Setup::unprofiled(), null],
    [Setup::idle('proxy'), new Target(1.02, 1.01)],
    [Setup::idle('observer'), null],
];

$table = new Table('Loaded and idle (callgrind, without start-up)', [
    'workload ', 'set-up        ', '   instructions', ' x unprofiled', 'target',
]);
foreach ($options->workloads as $workload) {
    $counts = Worker::countInstructions(array_column($rows, 0), $workload);
    foreach ($rows as $i => [$setup, $target]) {
        $ratio = $counts[$i] / $counts[0];
        $verdict = $target?->judge($ratio, $workload) ?? '';
        $table->row($i ? '' : $workload, $setup->name, number_format($counts[$i]), sprintf('%.4f', $ratio), $verdict);
    }
}
