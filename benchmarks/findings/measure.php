<?php

// What each finding says that its remedy will save, against what that does save, in a real application.
//
// Two copies of a sample get the fault, and one of them the remedy too. Three servers take turns, request by request:
// one for each copy without xprof, and one that profiles the faulty copy with the default flags. `real` is the median
// difference between the first two. `predicted` is the median `saving` in the three profiles of middle length. The
// target is an error of 30% at most. All times are by the clock, so on a busy machine run it under `chrt -f 50`.
//
//     --only=TEXT    the faults whose names match this pattern, from src/Findings/Faults.php
//     --rounds=N     61 unless given

declare(strict_types=1);

use Benchmark\Findings\Copy;
use Benchmark\Findings\Faults;
use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;

require dirname(__DIR__) . '/src/autoload.php';

const PROFILES = 3;
const MOST_ERROR = 0.3;

$options = Options::parse(61);
$headings = ['fault               ', 'sample   ', '     page', ' predicted', '     real', ' error', 'target'];
$table = new Table('Savings, in milliseconds for each request', $headings);
$copies = [];
foreach (Faults::all() as $fault) {
    if (!preg_match("~$options->only~", $fault->name)) {
        continue;
    }
    $sample = $fault->application;
    [$faulty, $mended] = $copies[$sample->value] ??= [new Copy($sample), new Copy($sample)];
    array_map($fault->plant, [$faulty, $mended]);
    ($fault->remedy)($mended);
    $visitors = [$faulty->profiler($fault), $faulty->visitor($fault), $mended->visitor($fault)];
    $pages = $differences = [];
    for ($round = 0; $round < $options->rounds; $round++) {
        $times = [];
        // A request can be slowed by the one before it, so the order changes.
        foreach ($round % 2 === 0 ? [0, 1, 2] : [0, 2, 1] as $server) {
            $times[$server] = $visitors[$server]();
        }
        [$pages[], $differences[]] = [$times[1], $times[1] - $times[2]];
    }
    $files = $faulty->profiles();
    $files = array_slice($files, max(0, intdiv(count($files) - PROFILES, 2)), PROFILES);
    $savings = array_map(static fn (string $file) => (float) $faulty->saving($fault, $file), $files);
    [$page, $predicted, $real] = array_map(Statistics::median(...), [$pages, $savings, $differences]);
    $error = fdiv($predicted - $real, $real);
    $table->row(
        $fault->name,
        $sample->value,
        ...array_map(static fn (float $us) => sprintf('%.2f', $us / 1000), [$page, $predicted, $real]),
        ...is_nan($error) ? [] : [sprintf('%+.0f%%', 100 * $error), abs($error) <= MOST_ERROR ? 'met' : 'MISSED'],
    );
    ($fault->remedy)($faulty);
    array_map(static fn (Copy $copy) => $copy->reset(), [$faulty, $mended]);
}
