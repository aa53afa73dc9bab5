<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

use Xprof\Cli\Analysis\Noise\PValue;

/**
 * Tests whether a measure is higher in some requests than in others.
 *
 * Among a million requests any shift is significant. So each test asks for more than a least effect, by which unchanged
 * code can differ between processes.
 */
final class Growth
{
    private const LEAST_FACTOR = ['p50' => 1.15, 'p95' => 1.25, 'failed' => 1.5, 'queries' => 1.1];
    private const LEAST_STEP = ['p50' => 500, 'p95' => 2000, 'failed' => 0.001, 'queries' => 0.5];
    /** So many slow requests may be cold starts, which the counters do not tell from the rest. */
    private const COLD_STARTS = 8;
    /** The counters have only the mean of the queries. Their standard deviation is taken to be this multiple of it. */
    private const SPREAD_OF_QUERIES = 2;

    /** @param float $slowdown how many times as long the same work on the CPU may take in the higher requests */
    public function __construct(private readonly float $slowdown = 1)
    {
    }

    /** The p-value that `$high` exceeds `$low` by no more than the least effect. */
    public function pValue(string $measure, Requests $low, Requests $high): float
    {
        [$was, $now] = [$low->value($measure), $high->value($measure)];
        if ($was === null || $now === null || $now < $this->raised($measure, $was, $low)) {
            return 1;
        }
        return match ($measure) {
            'p50' => $this->ofRanks($low, $high),
            'p95' => PValue::higherShare(
                max($low->beyond($was), 0.05 * $low->observed),
                $low->observed,
                ($high->beyond($this->raised($measure, $was, $low)) - self::COLD_STARTS) / self::LEAST_FACTOR['p95'],
                $high->observed,
            ),
            'failed' => PValue::higherShare(
                $was * $low->observed,
                $low->observed,
                $now * $high->observed,
                $high->observed,
            ),
            default => self::ofMeans($was, $low->recorded, $now, $high->recorded),
        };
    }

    /** The value, with the least effect added. */
    public function raised(string $measure, int|float $value, Requests $of): float
    {
        $machine = isset(Requests::PERCENTILES[$measure]) ? $value * $of->cpuShare * ($this->slowdown - 1) : 0;
        return max($value * self::LEAST_FACTOR[$measure], $value + self::LEAST_STEP[$measure]) + $machine;
    }

    /** Mann-Whitney's test, after the least effect is added to each of the lower durations. */
    private function ofRanks(Requests $low, Requests $high): float
    {
        [$durations, $counts] = [array_keys($high->durations), array_values($high->durations)];
        [$next, $longer, $pairs] = [0, $high->count, 0.0];
        foreach ($low->durations as $duration => $count) {
            for ($raised = $this->raised('p50', $duration, $low); ($durations[$next] ?? INF) <= $raised; $next++) {
                $longer -= $counts[$next];
            }
            $pairs += $count * $longer;
        }
        $share = $pairs / $low->count / $high->count;
        return $share > 0.5
            ? PValue::mannWhitney((1 - $share) * $low->observed * $high->observed, $low->observed, $high->observed)
            : 1;
    }

    /** A mean that is a whole number shows a steady count: by chance, a mean of n counts is one once in n times. */
    private static function ofMeans(float $low, int $lowCount, float $high, int $highCount): float
    {
        if (min($lowCount, $highCount) < 2) {
            return 1;
        }
        $isWhole = static fn (float $mean) => abs($mean - round($mean)) < 1e-9;
        $error = self::SPREAD_OF_QUERIES * ($low + $high) / 2 * sqrt(1 / $lowCount + 1 / $highCount);
        $steady = $isWhole($low) && $isWhole($high) ? 1 / min($lowCount, $highCount) ** 2 : 1;
        return min($steady, PValue::normal(($high - $low) / $error));
    }
}
