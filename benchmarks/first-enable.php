<?php

// The first enable and disable in a process, which every profiled request of a short-lived PHP pays.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$rows = [
    [Setup::tideways(), null],
    [Setup::xprof('proxy'), 200],
    [Setup::xprof('observer'), 200],
];

$table = new Table("First enable and disable, around nothing (median of $options->rounds fresh processes)", [
    'set-up        ', ' microseconds', 'target',
]);
foreach ($rows as [$setup, $limit]) {
    $times = [];
    for ($i = 0; $i < $options->rounds; $i++) {
        $times[] = (new Worker($setup, 'calls'))->run(0)->nanoseconds / 1e3;
    }
    $median = Statistics::median($times);
    $table->row($setup->name, sprintf('%.0f', $median), $limit === null ? '' : Target::verdict($median, $limit));
}
