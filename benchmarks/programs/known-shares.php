<?php

// Three kinds of code take turns, each timed while it is sampled. Prints [timed share, sampled share] for each.

declare(strict_types=1);

namespace Benchmark;

const ROUNDS = 8000;
const LEAF_CALLS = 2000;

function loops(): int
{
    for ($sum = $i = 0; $i < 30000; $i++) {
        $sum ^= $i;
    }
    return $sum;
}

/** Has no jump and no call, and so no safe point. */
function leaf(int $n): int
{
    $n = ($n * 31 + 7) % 1009;
    $n = ($n * 37 + 11) % 1013;
    $n = ($n * 41 + 13) % 1019;
    return ($n * 43 + 17) % 1021;
}

function emptyLeaf(int $n): int
{
    return $n;
}

function callsLeaf(): int
{
    for ($n = $i = 0; $i < LEAF_CALLS; $i++) {
        $n = leaf($n);
    }
    return $n;
}

function callsEmptyLeaf(): int
{
    for ($n = $i = 0; $i < LEAF_CALLS; $i++) {
        $n = emptyLeaf($n);
    }
    return $n;
}

$text = str_repeat('x', 60000);
$parts = [
    'loops' => loops(...),
    'hashes' => static fn (): string => md5($text),
    'callsLeaf' => callsLeaf(...),
    'empty' => callsEmptyLeaf(...),
];
$took = array_fill_keys(array_keys($parts), 0);

xprof_enable(XPROF_FLAGS_SAMPLE, ['interval_us' => 250]);
for ($round = 0; $round < ROUNDS; $round++) {
    foreach ($parts as $name => $part) {
        $start = hrtime(true);
        $part();
        $took[$name] += hrtime(true) - $start;
    }
}
$functions = xprof_stop()?->functions() ?? [];

$timed = static fn (float $ns): float => $ns / array_sum($took);
$sampled = static fn (string $name): float => ($functions[$name]['wt'] ?? 0) / $functions['main()']['wt'];
echo json_encode([
    'a function with a loop' => [$timed($took['loops']), $sampled('Benchmark\loops')],
    'a builtin' => [$timed($took['hashes']), $sampled('md5')],
    'a function that calls a leaf' => [$timed($took['callsLeaf']), $sampled('Benchmark\callsLeaf')],
    "that leaf's straight-line body" => [
        $timed($took['callsLeaf'] - $took['empty']),
        $sampled('Benchmark\leaf') - $sampled('Benchmark\emptyLeaf'),
    ],
]);
