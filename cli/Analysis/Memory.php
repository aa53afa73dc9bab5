<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Which functions the memory is due to. */
final class Memory
{
    /**
     * By self cost, largest first. Unless it is the user's own code, `caller` is who answers for it.
     *
     * @param string $metric such as `at_peak`, `live` or `alloc`
     * @return list<array{name: string, caller: ?string, cost: int|float}> empty if the metric was not recorded
     */
    public static function holders(Figures $figures, string $metric): array
    {
        return $figures->has($metric) ? $figures->blame()->rows($figures->tree()->own($metric)) : [];
    }

    /**
     * The user's function with the largest cost, together with the libraries and builtins that it called.
     *
     * @return ?array{name: string, cost: int|float, part: ?string} null if the metric was not recorded, or is 0
     */
    public static function largestHolder(Figures $figures, string $metric): ?array
    {
        return Blame::culprits(self::holders($figures, $metric))[0] ?? null;
    }

    /** The metric that best explains the peak. Its growth is only a hint: it also charges memory that was soon freed. */
    public static function peakMetric(Figures $figures): ?string
    {
        return current(array_filter([Metric::AT_PEAK, Metric::PEAK_GROWTH], $figures->has(...))) ?: null;
    }

    /** Whether the program died at memory_limit. Never for a sum of runs, in which most may have ended well. */
    public static function wasExhausted(Figures $figures): bool
    {
        return $figures->meta['runs'] === 1 && $figures->meta['ending'] === 'memory';
    }
}
