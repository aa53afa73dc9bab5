<?php

// live-blocks.php COUNT plain|heap: keeps that many strings of mixed sizes, then replaces some at random.
// Prints [nanoseconds for one replacement, peak resident KiB].

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/../src/autoload.php';

const REPLACEMENTS = 2_000_000;

[$count, $mode] = Options::arguments();
$count = max(1, (int) $count);
$pads = array_map(static fn (int $length): string => str_repeat('x', $length), [1, 10, 30, 60]);
$blocks = array_fill(0, $count, '');

if ($mode === 'heap') {
    xprof_enable(XPROF_FLAGS_HEAP);
}
for ($i = 0; $i < $count; $i++) {
    $blocks[$i] = $pads[$i % 4] . $pads[0];
}
$start = hrtime(true);
for ($i = 0, $at = 1; $i < REPLACEMENTS; $i++) {
    $at = $at * 48271 % 2147483647;
    $blocks[$at % $count] = $pads[$i % 4] . $pads[0];
}
$elapsed = hrtime(true) - $start;

echo json_encode(['blocks' => [$elapsed / REPLACEMENTS, (getrusage() ?: [])['ru_maxrss']]]);
