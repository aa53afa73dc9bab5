<?php

declare(strict_types=1);

namespace Xprof\Cli\Attach;

use Xprof\Cli\Run\Result;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** Adds up what a process sent: its own profiles of requests or jobs, and those that attach made in between. */
final class Sum
{
    /** @param non-empty-array<string, bool> $paths for each file, whether it is one of the process's own */
    public static function of(array $paths): Profile
    {
        $all = [];
        foreach ($paths as $path => $isOwn) {
            $all[] = ['path' => $path, 'isOwn' => $isOwn] + Profile::header($path, withObjects: false);
        }
        $own = array_filter($all, static fn (array $part) => $part['isOwn']);
        $attached = array_diff_key($all, $own);
        // Samples cannot be added to calls, so one kind is chosen. With at most one of attach's profiles around each
        // of a worker's own, attach has seen only the pauses between jobs, however long they were.
        $all = [...$own, ...$attached];
        $deciding = $own !== [] && count($attached) <= count($own) + 1 ? $own : $all;
        $isSampled = self::duration($deciding, true) > self::duration($deciding, false)
            || !in_array(false, array_column($deciding, 'sampled'), true);
        $kept = array_filter($all, static fn (array $part) => $part['sampled'] === $isSampled);
        $sum = Profile::merge(Result::load(array_column($kept, 'path')));
        if (count($kept) === count($all)) {
            return $sum;
        }
        return $sum->withNote(
            'mixed_flags',
            'This profile leaves out the ' . Format::time(self::duration($all, !$isSampled))
                . ' in which the process was ' . ($isSampled ? 'traced' : 'sampled')
                . ', as samples cannot be added to calls.',
        );
    }

    /** @param array<array{sampled: bool, duration: int, ...}> $parts */
    private static function duration(array $parts, bool $isSampled): int
    {
        $ofKind = array_filter($parts, static fn (array $part) => $part['sampled'] === $isSampled);
        return array_sum(array_column($ofKind, 'duration'));
    }
}
