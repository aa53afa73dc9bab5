<?php

// What starting and stopping a sampler costs a warm worker, and how far safe points bend a sampled profile.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();

$table = new Table('Starting and stopping a sampler around nothing (median of 500 in a warm process)', [
    'set-up        ', ' microseconds', 'target',
]);
foreach ([[Setup::excimer(), null], [Setup::xprof('off', ['SAMPLE', 'CPU'], 'xprof'), 50]] as [$setup, $limit]) {
    $worker = new Worker($setup, 'calls');
    $median = Statistics::median(array_map(static fn (): float => $worker->run(0)->nanoseconds / 1e3, range(1, 500)));
    $table->row($setup->name, sprintf('%.1f', $median), $limit === null ? '' : Target::verdict($median, $limit));
}

$table = new Table('Shares of a known program, by hrtime() and by samples', [
    'code                           ', ' timed %', ' sampled %',
]);
foreach (Setup::idle('off')->figuresOf(__DIR__ . '/programs/known-shares.php') as $code => [$timed, $sampled]) {
    $table->row($code, sprintf('%.1f', $timed * 100), sprintf('%.1f', $sampled * 100));
}
