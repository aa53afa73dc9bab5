<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Who is to blame for the memory. */
final class Memory
{
    /**
     * By own share, largest first. For a builtin, `caller` is the PHP function that called it.
     *
     * @param Metric $metric AtPeak, Live or Allocated, say
     * @return list<array{name: string, caller: ?string, cost: int}> empty if the metric was not recorded
     */
    public static function holders(Figures $figures, Metric $metric): array
    {
        if (!$figures->has($metric)) {
            return [];
        }
        $tree = $figures->tree();
        return $tree->blame($tree->own($metric), $figures->isUserCode(...));
    }

    /** Whether the program died at memory_limit. Never for a sum of runs, in which most may have ended well. */
    public static function wasExhausted(Figures $figures): bool
    {
        return $figures->meta['runs'] === 1 && preg_grep('/\bmemory_limit\b/', $figures->meta['notes']);
    }
}
