<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Picks among a profile's notes. Their codes choose only what is said, and never a figure or a ranking. */
final class Notes
{
    /**
     * Those that bear on the figures. That a sum has no timeline matters only where one could be drawn.
     *
     * @param array{notes: list<string>, note_codes: list<string>, ...} $meta
     * @return list<string>
     */
    public static function onFigures(array $meta, string ...$exceptCodes): array
    {
        $kept = array_diff($meta['note_codes'], ['timeline_dropped'], $exceptCodes);
        return array_values(array_intersect_key($meta['notes'], $kept));
    }

    /** @param array{note_codes: list<string>, ...} $meta */
    public static function tellEnding(array $meta): bool
    {
        return array_intersect(['memory_limit', 'timeout', 'fatal_error', 'signal'], $meta['note_codes']) !== [];
    }
}
