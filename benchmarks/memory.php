<?php

// Whether memory grows with the number of calls. The unprofiled row shows what the workload itself adds.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$setups = [
    Setup::unprofiled(),
    Setup::xprof('proxy', ['CPU', 'MEMORY']),
    Setup::xprof('observer', ['CPU', 'MEMORY']),
];

$table = new Table('Peak resident KiB, with the workload run once and ten times in one profile', [
    'workload ', 'set-up        ', '   calls 1x', '   calls 10x', ' KiB 1x', ' KiB 10x', ' growth',
]);
foreach ($options->workloads as $workload) {
    foreach ($setups as $i => $setup) {
        $worker = new Worker($setup, $workload);
        // The first run loads classes, and the first answer loads the code that sends it.
        $worker->run();
        [$once, $tenfold] = [$worker->run(), $worker->run(10)];
        $table->row(
            $i ? '' : $workload,
            $setup->name,
            $i ? number_format($once->calls) : '',
            $i ? number_format($tenfold->calls) : '',
            number_format($once->peakResidentKib),
            number_format($tenfold->peakResidentKib),
            number_format($tenfold->peakResidentKib - $once->peakResidentKib),
        );
    }
}
