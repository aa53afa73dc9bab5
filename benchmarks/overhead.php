<?php

// The time that profiling adds, beside the fastest peer.
//
// Each set-up has one warm process with opcache on. They take turns, and a figure is the median of the ratios within
// each round, enable and disable included. The calls that each profiler saw are printed, as one that misses calls looks
// fast. --only picks comparisons by a word of their title, and --extension=PATH,... adds other builds to the first two.
// It also takes --workloads and --rounds. Another peer needs a case in Profiler and a constructor in Setup.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
$libraries = ['parser', 'twig'];
$comparisons = [
    new Comparison('Wall time only', Setup::tideways(), [
        [Setup::xprof('proxy'), new Target(0.55, 0.25)],
        [Setup::xprof('observer'), null],
        ...Setup::otherBuilds($options),
    ]),
    new Comparison('CPU and memory', Setup::tideways(['CPU', 'MEMORY']), [
        [Setup::xprof('proxy', ['CPU', 'MEMORY']), new Target(0.10, 0.06)],
        [Setup::xprof('observer', ['CPU', 'MEMORY']), new Target(0.12, 0.08)],
        ...Setup::otherBuilds($options, ['CPU', 'MEMORY']),
    ]),
    new Comparison('Stacks, on top of CPU and memory', Setup::xprof('proxy', ['CPU', 'MEMORY'], 'edges only'), [
        [Setup::xprof('proxy', ['CPU', 'MEMORY', 'STACKS'], 'xprof STACKS'), new Target(1.10, 1.10)],
    ], Figure::OverPeer),
    new Comparison('Allocations and the heap', Setup::tideways(['MEMORY_ALLOC']), [
        [Setup::xprof('proxy', ['ALLOC'], 'xprof ALLOC'), new Target(1.6, 1.6)],
        [Setup::xprof('proxy', ['HEAP'], 'xprof HEAP'), new Target(2.0, 2.0)],
    ], Figure::OverUnprofiled, $libraries),
    new Comparison('Sampling every millisecond', Setup::excimer(), [
        [Setup::xprof('off', ['SAMPLE'], 'xprof SAMPLE'), new Target(1.01, 1.01)],
    ], Figure::OverUnprofiled, $libraries),
];

$chosen = array_filter($comparisons, static fn (Comparison $c): bool => stripos($c->title, $options->only) !== false)
    ?: throw new \RuntimeException("no comparison has '$options->only' in its title");
foreach ($chosen as $comparison) {
    $comparison->print($options);
}
