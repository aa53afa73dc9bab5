<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Picks among a profile's notes. */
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
}
