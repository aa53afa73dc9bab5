<?php

// The time that profiling adds, beside the fastest peer.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$comparisons = [
    new Comparison('Wall time only', Setup::tideways(), [
        [Setup::xprof('proxy'), new Target(0.55, 0.25)],
        [Setup::xprof('observer'), null],
    ]),
    new Comparison('CPU and memory', Setup::tideways(['CPU', 'MEMORY']), [
        [Setup::xprof('proxy', ['CPU', 'MEMORY']), new Target(0.10, 0.06)],
        [Setup::xprof('observer', ['CPU', 'MEMORY']), new Target(0.12, 0.08)],
    ]),
];

$chosen = array_filter($comparisons, static fn (Comparison $c): bool => stripos($c->title, $options->only) !== false)
    ?: throw new \RuntimeException("no comparison has '$options->only' in its title");
foreach ($chosen as $comparison) {
    $comparison->print($options);
}
