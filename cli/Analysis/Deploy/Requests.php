<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Histogram;

/** Some requests of one route, as the counters or the weighted profiles know them. Times are in microseconds. */
final class Requests
{
    public const PERCENTILES = ['p50' => 50, 'p95' => 95];

    /**
     * @param int $observed how many independent observations the figures are worth
     * @param array<int, int> $durations the number of requests by duration, shortest first; empty if unknown
     * @param int $recorded how many observations `$queries` is the mean of
     * @param float $cpuShare the part of their time that was spent on the CPU
     * @param array<string, ?int> $percentiles those that are known better than from `$durations`
     */
    public function __construct(
        public readonly int $count,
        public readonly int $observed,
        public readonly int $failed,
        public readonly int $total,
        public readonly array $durations,
        public readonly ?float $queries,
        public readonly int $recorded,
        public readonly float $cpuShare,
        private readonly array $percentiles = [],
    ) {
    }

    public static function counted(Histogram $counts): self
    {
        return new self(
            $counts->requests,
            $counts->requests,
            $counts->failed,
            $counts->total,
            $counts->durations(),
            $counts->meanQueries(),
            $counts->recorded,
            min(1, $counts->cpu / max(1, $counts->total)),
            array_map($counts->percentile(...), self::PERCENTILES),
        );
    }

    /** @param array<int|float> $queries per run, by the file of each profile that recorded them */
    public static function saved(Group $group, array $queries): self
    {
        [$durations, $squares, $statements, $recorded] = [[], 0, 0, 0];
        foreach ($group->members as $run) {
            $durations[$run->duration] = ($durations[$run->duration] ?? 0) + $run->weight;
            $squares += $run->weight ** 2;
            $statements += $run->weight * ($queries[$run->file] ?? 0);
            $recorded += isset($queries[$run->file]) ? $run->weight : 0;
        }
        ksort($durations);
        // Kish's effective sample size.
        $observed = (int) round($group->requests ** 2 / max(1, $squares));
        return new self(
            $group->requests,
            $observed,
            $group->failed,
            $group->total,
            $group->doubts() === [] && $group->slowest()->hasTimes() ? $durations : [],
            $recorded === 0 ? null : $statements / $recorded,
            (int) round($observed * $recorded / max(1, $group->requests)),
            1,
        );
    }

    /** @param array<self> $parts */
    public static function sum(array $parts): self
    {
        $sum = static fn (string $key) => (int) array_sum(array_column($parts, $key));
        [$durations, $queries, $cpu] = [[], 0, 0];
        foreach ($parts as $part) {
            foreach ($part->durations as $duration => $count) {
                $durations[$duration] = ($durations[$duration] ?? 0) + $count;
            }
            $queries += $part->queries * $part->recorded;
            $cpu += $part->cpuShare * $part->total;
        }
        ksort($durations);
        return new self(
            $sum('count'),
            $sum('observed'),
            $sum('failed'),
            $sum('total'),
            $durations,
            $sum('recorded') === 0 ? null : $queries / $sum('recorded'),
            $sum('recorded'),
            $cpu / max(1, $sum('total')),
        );
    }

    /** @param string $measure one of RouteChange::MEASURES. `failed` is a share, and `queries` a mean */
    public function value(string $measure): int|float|null
    {
        return match ($measure) {
            'failed' => $this->failed / max(1, $this->count),
            'queries' => $this->queries,
            default => $this->percentiles[$measure] ?? $this->percentile(self::PERCENTILES[$measure]),
        };
    }

    /** How many of the observations took longer. */
    public function beyond(float $duration): float
    {
        $longer = array_filter($this->durations, static fn (int $each) => $each > $duration, ARRAY_FILTER_USE_KEY);
        return array_sum($longer) * $this->observed / max(1, $this->count);
    }

    private function percentile(int $percent): ?int
    {
        $seen = 0;
        foreach ($this->durations as $duration => $count) {
            $seen += $count;
            if (100 * $seen >= $percent * $this->count) {
                return $duration;
            }
        }
        return null;
    }
}
