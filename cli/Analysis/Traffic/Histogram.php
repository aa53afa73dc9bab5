<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/**
 * What the counters know of some requests. Times are in microseconds.
 *
 * @phpstan-type Sum array{failed: bool, first: int, last: int, max: int, total: int, cpu: int, peak: int,
 *     recorded: int, queries: int, query_time: int, grown: int, shrunk: int, buckets: array<int, int>}
 */
final class Histogram
{
    /** A bucket is at most 2.5% wide, so this share of its edge is within 1.3% of all that it holds. */
    private const MIDDLE = 0.9877;
    /** Up to here a bucket holds one duration. */
    private const EXACT_UP_TO = 100;

    /** @var array<int, int> the number of requests by the longest duration that they may have, shortest first */
    public readonly array $buckets;
    public readonly int $requests;
    public readonly int $failed;
    /** When the first request started, since the Unix epoch. */
    public readonly int $first;
    public readonly int $last;
    public readonly int $max;
    /** The duration of all of them together. The next two are sums likewise. */
    public readonly int $total;
    public readonly int $cpu;
    public readonly int $peak;
    /** The bytes that they added to their workers' heaps, less those that they freed. */
    public readonly int $left;
    /** How many had their statements recorded. The next two are sums over those. */
    public readonly int $recorded;
    public readonly int $queries;
    public readonly int $queryTime;

    /** @param non-empty-list<Sum> $sums from Profile::counters() */
    public function __construct(array $sums)
    {
        $buckets = $sums[0]['buckets'];
        foreach (array_slice($sums, 1) as $sum) {
            foreach ($sum['buckets'] as $edge => $count) {
                $buckets[$edge] = self::sum([$buckets[$edge] ?? 0, $count]);
            }
            ksort($buckets);
        }
        $this->buckets = $buckets;
        $this->requests = self::sum($buckets);
        $failures = array_filter($sums, static fn (array $sum) => $sum['failed']);
        $this->failed = self::sum(array_map(self::sum(...), array_column($failures, 'buckets')));
        $this->first = min(array_column($sums, 'first'));
        $this->last = max(array_column($sums, 'last'));
        $this->max = max(array_column($sums, 'max'));
        $this->left = (int) (array_sum(array_column($sums, 'grown')) - array_sum(array_column($sums, 'shrunk')));
        [$this->total, $this->cpu, $this->peak, $this->recorded, $this->queries, $this->queryTime] = array_map(
            static fn (string $key) => self::sum(array_column($sums, $key)),
            ['total', 'cpu', 'peak', 'recorded', 'queries', 'query_time'],
        );
    }

    /** The shortest duration that this percentage of the requests did not exceed, to within 1.3%. */
    public function percentile(float $percent): int
    {
        $seen = 0;
        foreach ($this->buckets as $edge => $count) {
            $seen += $count;
            if (100 * $seen >= $percent * $this->requests) {
                $isLast = $edge >= $this->max && 100 * ($seen - 1) < $percent * $this->requests;
                return $isLast ? $this->max : min(self::middle($edge), $this->max);
            }
        }
        return $this->max;
    }

    /** @return array<int, int> the number of requests by about their duration, shortest first */
    public function durations(): array
    {
        return array_filter(array_combine(array_map(self::middle(...), array_keys($this->buckets)), $this->buckets));
    }

    /** How many took at most this long. It is exact for a bucket's edge, such as 1, 2.5 or 5 times a power of ten. */
    public function within(int $duration): int
    {
        $isWithin = static fn (int $edge) => $edge <= $duration;
        return self::sum(array_filter($this->buckets, $isWithin, ARRAY_FILTER_USE_KEY));
    }

    public function meanCpu(): int
    {
        return intdiv($this->cpu, max(1, $this->requests));
    }

    /** In bytes. */
    public function meanLeft(): int
    {
        return intdiv($this->left, max(1, $this->requests));
    }

    public function meanPeak(): int
    {
        return intdiv($this->peak, max(1, $this->requests));
    }

    /** Null if no request's statements were recorded. */
    public function meanQueries(): ?float
    {
        return $this->recorded === 0 ? null : $this->queries / $this->recorded;
    }

    public function meanQueryTime(): ?int
    {
        return $this->recorded === 0 ? null : intdiv($this->queryTime, $this->recorded);
    }

    /** The duration that stands for the bucket with this edge. */
    private static function middle(int $edge): int
    {
        return $edge <= self::EXACT_UP_TO ? $edge : (int) round(self::MIDDLE * $edge);
    }

    /** @param array<int> $numbers */
    private static function sum(array $numbers): int
    {
        return (int) min(PHP_INT_MAX, array_sum($numbers));
    }
}
