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
 * @phpstan-import-type Sides from Speed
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
    /** @var array<array<mixed>> by level */
    private array $absentByChance = [];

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
        $isWaiting = Samples::metricOf($key) === Metric::WAITING;
        $columns = $this->columns($isWaiting ? Samples::keyLike($key, Metric::WALL) : $key);
        $cpu = $this->separatesWaiting($key) ? $this->columns(Samples::keyLike($key, Metric::CPU)) : $columns;
        $measured = static fn (int|string $name) => $isWaiting
            ? self::waits(self::values($columns, $name), self::values($cpu, $name), 1)
            : self::values($columns, $name);
        $adjusted = fn (int|string $name) => $isTime
            ? $this->adjusted($key, self::values($columns, $name), self::values($cpu, $name))
            : $measured($name);
        $leastShare = self::LEAST_SHARE + self::LEAST_SHARE_IF_BUSY * min(1, $this->cpuContention ?? 0);
        $least = max(self::ROUNDING_US, $leastShare * self::series($adjusted(Samples::TOTAL))[0]->typical());
        $byChance = $this->absentByChance[(string) $level] ??= $this->absentByChance($level);
        // What never varies by the least effect cannot be found, so it takes no part of the level.
        $names = [];
        foreach ($columns[0] as $name => $_) {
            $values = array_merge(...$measured($name)) ?: [0.0];
            if (max($values) - min($values) > ($isTime ? $least : 0)) {
                $names[] = $name;
            }
        }
        $changes = [];
        foreach ($names as $name) {
            [$before, $after] = self::series($measured($name));
            [$was, $now] = [$before->typical(), $after->typical()];
            // A function that most runs do not call has no ranks to compare, but can still be new in some of them.
            $isInSomeRuns = $was === $now;
            if ($isTime && !$isInSomeRuns && self::direction($was, $now, $least) === 0) {
                continue;
            }
            if ($isInSomeRuns) {
                $pValue = self::testOfExceptions($before, $after);
                $effect = [$was, $now] = [$before->mean(), $after->mean()];
            } else {
                $tested = $isTime ? self::series($adjusted($name)) : [$before, $after];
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
            foreach (self::values([$before, $after], $name) as $side => $calls) {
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
        [$was, $now] = self::values([$before, $after], Samples::TOTAL);
        $ofOneBranch = PValue::mannWhitney(0, count($was), count($now));
        return max([0, ...array_map(count(...), $branches)]) * $ofOneBranch > $level ? $absent : [];
    }

    /** Whether CPU time and waiting are adjusted apart. A wait for a database does not follow this machine's speed. */
    private function separatesWaiting(string $key): bool
    {
        $metric = Samples::metricOf($key);
        return $metric === Metric::WAITING || ($metric === Metric::WALL && $this->cpuContention !== null);
    }

    /**
     * @param Sides $times
     * @param Sides $work the CPU's part of them
     * @return Sides as on a machine of steady speed with nothing else to run
     */
    private function adjusted(string $key, array $times, array $work): array
    {
        // Contention is a mean, and some runs wait for the CPU longer than that, so twice as much is allowed for.
        $waits = self::waits($times, $work, 1 + 2 * $this->cpuContention);
        $withWork = fn (int $side) => array_map(
            static fn (float $wait, float $normalWork) => $wait + $normalWork,
            $waits[$side],
            $this->speed($key)->normalize($side, $work[$side]),
        );
        return Samples::metricOf($key) === Metric::WAITING ? $waits : [$withWork(0), $withWork(1)];
    }

    /**
     * @param Sides $times
     * @param Sides $work
     * @return Sides what is left of the times, without so many times the work
     */
    private static function waits(array $times, array $work, float $factor): array
    {
        $wait = static fn (float $time, float $work) => max(0.0, $time - $factor * $work);
        return [array_map($wait, $times[0], $work[0]), array_map($wait, $times[1], $work[1])];
    }

    /**
     * @param Columns $columns
     * @return Sides
     */
    private static function values(array $columns, int|string $name): array
    {
        return [Samples::values($columns[0][$name]), Samples::values($columns[1][$name])];
    }

    /**
     * @param Sides $values
     * @return array{Series, Series}
     */
    private static function series(array $values): array
    {
        return [new Series($values[0]), new Series($values[1])];
    }

    /** @return Columns by side and name, with zeros for a function that only the other side has */
    private function columns(string $key): array
    {
        [$before, $after] = array_map(fn (Samples $side) => $side->columns($key, $this->routes), $this->sides);
        $zeros = static fn (string $column) => str_repeat("\0", strlen($column));
        return [
            $before + array_fill_keys(array_keys($after), $zeros($before[Samples::TOTAL])),
            $after + array_fill_keys(array_keys($before), $zeros($after[Samples::TOTAL])),
        ];
    }
}
