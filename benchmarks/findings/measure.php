<?php

// What each finding says that its remedy will save, against what that does save, in a real application.
//
// Two copies of a sample get the fault, and one of them the remedy too. They are served without xprof, and take turns
// request by request; `real` is the difference of their CPU times, or for a fault that waits, of their latencies.
// `predicted` is the `saving` in profiles of the faulty copy, with the default flags; unless the fault waits, their
// wall times are first replaced by their CPU times. Other processes only ever add time, so each figure is the median
// of the three shortest requests. The target is an error of 30% at most.
//
//     --only=TEXT    the faults whose names match this pattern, from src/Findings/Faults.php
//     --rounds=N     40 unless given

declare(strict_types=1);

use Benchmark\Findings\Copy;
use Benchmark\Findings\Faults;
use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;

require dirname(__DIR__) . '/src/autoload.php';

const SHORTEST = 3;
const MOST_ERROR = 0.3;

$options = Options::parse(40);
$headings = ['fault            ', 'sample   ', '     page', ' predicted', '     real', ' error', 'target'];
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
    $findings = $faulty->findings($fault, $options->rounds, SHORTEST);
    $savings = array_map(floatval(...), $findings);
    [$visitFaulty, $visitMended] = [$faulty->visitor($fault), $mended->visitor($fault)];
    $before = $after = [];
    for ($round = 0; $round < $options->rounds; $round++) {
        [$before[], $after[]] = [$visitFaulty(), $visitMended()];
    }
    sort($before);
    sort($after);
    $page = Statistics::median(array_slice($before, 0, SHORTEST));
    $real = $page - Statistics::median(array_slice($after, 0, SHORTEST));
    $predicted = Statistics::median($savings);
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
