<?php

require __DIR__ . '/show.inc';

/** Computes until this much CPU time has been used. */
function spin(int $ms): void
{
    for ($until = cpu_us() + $ms * 1000; cpu_us() < $until;) {
        for ($i = 0; $i < 20000; $i++) {
            $GLOBALS['sink'] = $i;
        }
    }
    // On a busy machine the timer's thread may still be waiting for this CPU.
    $ms < 20 || usleep(5000);
}

function cpu_us(): int
{
    $usage = getrusage();
    return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1000000
        + $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec'];
}

function start_sampling(int $flags = 0, int $interval_us = 1000): void
{
    xprof_enable(XPROF_FLAGS_SAMPLE | $flags, ['interval_us' => $interval_us, 'ignored_functions' => ['cpu_us']]);
}

/** The notes, but for the one that depends on how busy the machine is. */
function steady_notes(Xprof\Profile $profile): array
{
    return preg_grep('/^The timer was late/', $profile->meta()['notes'], PREG_GREP_INVERT);
}

/** For a figure that a busy machine can spoil in a few runs, and a fault spoils in most. */
function median(array $figures): int|float
{
    sort($figures);
    return $figures[intdiv(count($figures), 2)];
}

/** Prints the stacks that end in one of these functions. */
function show_stacks(Xprof\Profile $profile, string ...$leaves): void
{
    $stacks = $found = [];
    foreach ($profile->nodes() as ['id' => $id, 'parent' => $parent, 'name' => $name]) {
        $stacks[$id] = $parent === null ? $name : "$stacks[$parent] > $name";
        if (in_array($name, $leaves, true)) {
            $found[] = "$stacks[$id]\n";
        }
    }
    sort($found);
    echo implode('', $found);
}
