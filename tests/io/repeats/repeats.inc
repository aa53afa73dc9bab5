<?php

require __DIR__ . '/../io.inc';

/**
 * Runs each case so many times in a recording of its own, and prints what was counted.
 *
 * @param array<string, callable(int): mixed> $cases
 */
function show_repeats(array $cases, int $times = 12, int $flags = 0): void
{
    foreach ($cases as $name => $case) {
        xprof_enable(XPROF_FLAGS_IO | $flags);
        for ($i = 1; $i <= $times; $i++) {
            $case($i);
        }
        $rows = iterator_to_array(xprof_stop()->backtraces());
        $counts = array_filter([
            'per row' => array_sum(array_column($rows, 'per_row_ct')),
            'duplicate' => array_sum(array_column($rows, 'duplicate_ct')),
        ]);
        $told = array_map(static fn ($what, $count) => "$count $what", array_keys($counts), $counts);
        echo "$name: ", implode(', ', $told) ?: ($rows ? 'neither' : 'no statement'), "\n";
    }
}
