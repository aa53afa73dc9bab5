<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;

/** A route's slowest twentieth, and its typical runs: the middle half. Both are shares of the requests, by weight. */
final class Split
{
    public const LEAST_RUNS = 4;
    /** More files than these would take long to read, and tell little more. */
    private const MOST_SLOW = 60;
    private const MOST_TYPICAL = 40;
    private const LEAST_TYPICAL = 8;

    /** @var non-empty-list<Run> slowest first */
    public readonly array $slow;
    /** @var list<Run> likewise */
    public readonly array $typical;

    /** @param Group $group of at least LEAST_RUNS */
    public function __construct(public readonly Group $group)
    {
        $slow = $typical = [];
        $slower = 0;
        foreach ($group->members as $rank => $run) {
            $from = $slower / $group->requests;
            $slower += $run->weight;
            // A run that stands for many requests is slow only if most of them are among the slowest.
            if ($rank === 0 || ($from + $slower / $group->requests) / 2 <= 0.05) {
                $slow[] = $run;
            } elseif ($slower / $group->requests > 0.25 && ($from < 0.75 || $typical === [])) {
                $typical[] = $run;
            }
        }
        $this->slow = $slow ?: [$group->slowest()];
        $this->typical = $typical;
    }

    /** How many requests the slow runs stand for. */
    public function weight(): float
    {
        return array_sum(array_column($this->slow, 'weight'));
    }

    /**
     * The microseconds by which all the requests that these stand for exceed the median.
     *
     * @param list<Run> $runs
     */
    public function excess(array $runs): float
    {
        $median = $this->group->percentile(50);
        return array_sum(array_map(static fn (Run $run) => ($run->duration - $median) * $run->weight, $runs));
    }

    /** @return list<Run> the slow runs to read */
    public function slowSample(): array
    {
        return self::systematicSample($this->slow, self::MOST_SLOW);
    }

    /** @return list<Run> the typical runs to read */
    public function typicalSample(): array
    {
        $size = max(self::LEAST_TYPICAL, min(self::MOST_TYPICAL, 2 * count($this->slow)));
        return self::systematicSample($this->typical, $size);
    }

    /**
     * @param list<Run> $runs slowest first
     * @return list<Run> at most so many of them, evenly spaced among the requests that they stand for, and weighted
     *     by how many of those spaces each covers
     */
    private static function systematicSample(array $runs, int $most): array
    {
        if (count($runs) <= $most) {
            return $runs;
        }
        $step = array_sum(array_column($runs, 'weight')) / $most;
        $chosen = [];
        $passed = 0;
        foreach ($runs as $run) {
            if (($steps = round(($passed + $run->weight) / $step) - round($passed / $step)) > 0) {
                $chosen[] = $run->withWeight((int) $steps);
            }
            $passed += $run->weight;
        }
        return $chosen;
    }
}
