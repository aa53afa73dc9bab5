<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

use Xprof\Cli\Analysis\Metric;

/**
 * Runs that are alike on both sides, such as those of one route, and the changes that they show.
 *
 * The test is Mann-Whitney's, the correction is Bonferroni's, and a time must also change by a least effect. Each
 * addition to that says which case needs it, and each of those cases is a check in tests/cli/diff.
 *
 * @phpstan-import-type Columns from Speed
 */
final class Stratum
{
    /** Times are rounded to microseconds, so they can differ by this much for no reason. */
    public const ROUNDING_US = 3;
    /** The least effect. Unchanged code differs by up to this factor, and this share of a run, between processes. */
    private const LEAST_FACTOR = 1.1;
    private const LEAST_SHARE = 0.001;
    /** Added on a busy machine, where the CPU's caches are cold and a short function can take twice as long. */
    private const LEAST_SHARE_IF_BUSY = 0.01;

    /** @var array<string, Speed> by metric */
    private array $speeds = [];

    /**
     * @param array{Samples, Samples} $sides
     * @param list<int|string> $routes
     * @param ?string $route what to call them
     * @param float $share of all runs
     * @param ?float $cpuContention as Waiting::cpuContention() gives it, on the busier side
     */
    public function __construct(
        private readonly array $sides,
        private readonly array $routes,
        public readonly ?string $route,
        public readonly float $share,
        private readonly bool $countsCalls,
        private readonly ?float $cpuContention,
    ) {
    }

    public static function isTime(string $key): bool
    {
        return in_array(Samples::metricOf($key), [Metric::WALL, Metric::CPU, Metric::WAITING], true);
    }

    /** @param string $key that of a time */
    public function speed(string $key): Speed
    {
        $metric = $this->separatesWaiting($key) ? Metric::CPU : Samples::metricOf($key);
        return $this->speeds[$metric] ??= new Speed(
            $this->columns("self_$metric"),
            $this->countsCalls ? $this->columns(Metric::CALLS) : [[], []],
        );
    }

    /**
     * Tests each function, and the total.
     *
     * @param float $level the accepted probability of a false finding among the functions, and again for the total
     * @return array<Change> by name, with the total as Samples::TOTAL; those that are not proven too
     */
    public function changes(string $key, float $level): array
    {
        $isTime = self::isTime($key);
        [$measured, $adjusted] = $isTime ? $this->times($key) : array_fill(0, 2, $this->columns($key));
        $leastShare = self::LEAST_SHARE + self::LEAST_SHARE_IF_BUSY * min(1, $this->cpuContention ?? 0);
        $least = max(self::ROUNDING_US, $leastShare * self::series($adjusted, Samples::TOTAL)[0]->typical());
        $byChance = $this->absentByChance($level);
        // What never varies by the least effect cannot be found, so it takes no part of the level.
        $names = [];
        foreach ($measured[0] as $name => $before) {
            $values = [...$before, ...$measured[1][$name]];
            if (max(-INF, ...$values) - min(INF, ...$values) > ($isTime ? $least : 0)) {
                $names[] = $name;
            }
        }
        $changes = [];
        foreach ($names as $name) {
            [[$before, $after], $tested] = [self::series($measured, $name), self::series($adjusted, $name)];
            [$was, $now] = [$before->typical(), $after->typical()];
            // A function that most runs do not call has no ranks to compare, but can still be new in some of them.
            $isInSomeRuns = $was === $now;
            if ($isInSomeRuns) {
                $pValue = self::testOfExceptions($before, $after);
                $effect = [$was, $now] = [$before->mean(), $after->mean()];
            } else {
                $pValue = isset($byChance[$name]) ? $tested[0]->rankTest($tested[1]) : self::test($tested, $isTime);
                $effect = [$tested[0]->typical(), $tested[1]->typical()];
            }
            // The measured time must have moved too, since not every function follows the machine's speed.
            $isLarge = self::direction($was, $now, $least) * self::direction($effect[0], $effect[1], $least) > 0;
            if ($isTime ? $isLarge : $was !== $now) {
                $isProven = $pValue <= ($name === Samples::TOTAL ? $level : $level / count($names));
                $changes[$name] = new Change($was, $now, $pValue, $isProven, $isInSomeRuns, $this->route, $this->share);
            }
        }
        return $changes;
    }

    /**
     * Ranks say no more than that two sides do not overlap, which five runs a side do by chance once in 126 times. So
     * there the distance counts too. A count or size is exact: if a side always has the same, it needs no test.
     *
     * @param array{Series, Series} $sides
     */
    private static function test(array $sides, bool $isTime): float
    {
        [$before, $after] = $sides;
        return match (true) {
            $before->overlaps($after) => $before->rankTest($after),
            !$isTime && ($before->isConstant() || $after->isConstant()) => 0,
            default => min($before->rankTest($after), $before->tTest($after)),
        };
    }

    /** For sides with the same typical value: the p-value that one has more runs with another value. */
    private static function testOfExceptions(Series $before, Series $after): float
    {
        [$was, $now] = [$before->countOtherThan($before->median()), $after->countOtherThan($before->median())];
        return min(1, 2 * min(
            PValue::fisherExact($was, $was + $now, $before->count, $after->count),
            PValue::fisherExact($now, $was + $now, $after->count, $before->count),
        ));
    }

    /** 1 if a time grew by the least effect, -1 if it fell by that, or else 0. */
    private static function direction(float $before, float $after, float $leastUs): int
    {
        [$low, $high] = [min($before, $after), max($before, $after)];
        return $high >= max($low + $leastUs, $low * self::LEAST_FACTOR) ? $after <=> $before : 0;
    }

    /**
     * Where a program skips functions at random, three runs can all call one, and the next three all skip it. That
     * looks like a large and steady change, and only the rank test is not misled by it.
     *
     * @return array<mixed> by name, the functions that are typically absent on a side, if chance may explain that
     */
    private function absentByChance(float $level): array
    {
        [$before, $after] = $this->columns(Metric::CALLS);
        $branches = $absent = [];
        foreach ($before as $name => $_) {
            foreach ([$before[$name], $after[$name]] as $side => $calls) {
                $skipped = array_keys($calls, 0.0, true);
                if (2 * count($skipped) > count($calls)) {
                    $absent[$name] = true;
                }
                // Functions that are skipped in the same runs count as one branch.
                if ($skipped !== [] && count($skipped) < count($calls)) {
                    $branches[$side][implode(',', $skipped)] = true;
                }
            }
        }
        $ofOneBranch = PValue::mannWhitney(0, count($before[Samples::TOTAL]), count($after[Samples::TOTAL]));
        return max([0, ...array_map(count(...), $branches)]) * $ofOneBranch > $level ? $absent : [];
    }

    /** Whether CPU time and waiting are adjusted apart. A wait for a database does not follow this machine's speed. */
    private function separatesWaiting(string $key): bool
    {
        $metric = Samples::metricOf($key);
        return $metric === Metric::WAITING || ($metric === Metric::WALL && $this->cpuContention !== null);
    }

    /** @return array{Columns, Columns} as measured, and as on a machine of steady speed with nothing else to run */
    private function times(string $key): array
    {
        $speed = $this->speed($key);
        $isWaiting = Samples::metricOf($key) === Metric::WAITING;
        $measured = $this->columns($isWaiting ? Samples::keyLike($key, Metric::WALL) : $key);
        $cpu = $this->separatesWaiting($key) ? $this->columns(Samples::keyLike($key, Metric::CPU)) : $measured;
        // Contention is a mean, and some runs wait for the CPU longer than that, so twice as much is allowed for.
        $withContention = 1 + 2 * $this->cpuContention;
        $adjusted = [[], []];
        foreach ($measured as $side => $columns) {
            foreach ($columns as $name => $times) {
                $work = $cpu[$side][$name];
                foreach ($speed->normalize($side, $work) as $run => $normalWork) {
                    $wait = max(0.0, $times[$run] - $withContention * $work[$run]);
                    $adjusted[$side][$name][] = $isWaiting ? $wait : $wait + $normalWork;
                    if ($isWaiting) {
                        $measured[$side][$name][$run] = max(0.0, $times[$run] - $work[$run]);
                    }
                }
            }
        }
        return [$measured, $adjusted];
    }

    /**
     * @param Columns $columns
     * @return array{Series, Series}
     */
    private static function series(array $columns, int|string $name): array
    {
        return [new Series($columns[0][$name]), new Series($columns[1][$name])];
    }

    /** @return Columns by side, name and run, with zeros for a function that only the other side has */
    private function columns(string $key): array
    {
        [$before, $after] = array_map(fn (Samples $side) => $side->columns($key, $this->routes), $this->sides);
        $zero = static fn () => 0.0;
        return [
            $before + array_fill_keys(array_keys($after), array_map($zero, $before[Samples::TOTAL])),
            $after + array_fill_keys(array_keys($before), array_map($zero, $after[Samples::TOTAL])),
        ];
    }
}
