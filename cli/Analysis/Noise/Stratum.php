<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

use Xprof\Cli\Analysis\Metric;

/** Runs that are alike on both sides, such as those of one route, and the changes that they show. */
final class Stratum
{
    /** Before the machine's speed is allowed for, a time must still have changed by this factor. */
    private const LEAST_RAW_FACTOR = 1.05;
    /** A busy machine also slows some runs, so such a change must be large. */
    private const LEAST_FACTOR_IN_SOME = 1.5;
    private const LEAST_SHARE_IN_SOME = 0.02;
    private const STRICTER_IF_ERRATIC = 20;
    private const TOLERATED_SPLITS = 0.02;

    /** @var array<string, Speed> by metric */
    private array $speeds = [];

    /**
     * @param array{Samples, Samples} $sides
     * @param list<int|string> $routes
     * @param ?string $route what to call them
     * @param float $share of all runs
     * @param ?float $crowding as Waiting::crowding() gives it, on the busier side
     */
    public function __construct(
        private readonly array $sides,
        private readonly array $routes,
        public readonly ?string $route,
        public readonly float $share,
        private readonly bool $countsCalls,
        private readonly ?float $crowding,
    ) {
    }

    public static function isTime(string $key): bool
    {
        return in_array(Samples::metricOf($key), [Metric::WALL, Metric::CPU, Metric::WAITING], true);
    }

    /** @param string $key that of a time */
    public function speed(string $key): Speed
    {
        $metric = $this->isSplit($key) ? Metric::CPU : Samples::metricOf($key);
        return $this->speeds[$metric] ??= Speed::of(
            $this->columns("self_$metric"),
            $this->countsCalls ? $this->columns(Metric::CALLS) : [[], []],
            $this->crowding ?? 0,
        );
    }

    /**
     * The level is divided among the functions, as by Bonferroni: half evenly, and half by their cost on both sides
     * together, so that a costly function needs fewer runs.
     *
     * @param float $level the chance of any false finding among the functions; the total is given `$totalLevel`
     * @return array<Change> by name, with the total as Samples::TOTAL
     */
    public function changes(string $key, float $level, float $totalLevel): array
    {
        $speed = self::isTime($key) ? $this->speed($key) : null;
        $level /= $speed?->isErratic() ? self::STRICTER_IF_ERRATIC : 1;
        $isWaiting = Samples::metricOf($key) === Metric::WAITING;
        [$before, $after] = $this->columns($isWaiting ? Samples::keyLike($key, Metric::WALL) : $key);
        $cpu = $this->isSplit($key) ? $this->columns(Samples::keyLike($key, Metric::CPU)) : null;
        $zero = static fn () => 0.0;
        $none = [array_map($zero, $before[Samples::TOTAL]), array_map($zero, $after[Samples::TOTAL])];
        $usual = static fn (int|string $name) => abs(
            (new Series([...$before[$name] ?? $none[0], ...$after[$name] ?? $none[1]]))->typical(),
        );
        $whole = $usual(Samples::TOTAL);
        $costs = [];
        foreach ($before + $after as $name => $_) {
            $values = [...$before[$name] ?? $none[0], ...$after[$name] ?? $none[1]];
            if (max($values) - min($values) >= ($speed->leastChange ?? PHP_FLOAT_MIN)) {
                $costs[$name] = $usual($name);
            }
        }
        $allCosts = array_sum(array_diff_key($costs, [Samples::TOTAL => true])) ?: 1;
        $jumpy = min(count($none[0]), count($none[1])) < Shift::FEW ? $this->jumpy() : [];
        $changes = [];
        foreach ($costs as $name => $cost) {
            $own = $name === Samples::TOTAL ? $totalLevel : $level * ($cost / $allCosts + 1 / count($costs)) / 2;
            $values = [$before[$name] ?? $none[0], $after[$name] ?? $none[1]];
            if ($speed === null) {
                $changes[$name] = $this->inAmount($values, $own, isset($jumpy[$name]));
                continue;
            }
            $work = [$cpu[0][$name] ?? $none[0], $cpu[1][$name] ?? $none[1]];
            $times = match (true) {
                $cpu === null => Times::whole($values, $speed),
                $isWaiting => Times::waiting($values, $work, $this->crowding ?? 0),
                default => Times::wall($values, $work, $speed, $this->crowding ?? 0),
            };
            $changes[$name] = $this->inTime($times, $own, isset($jumpy[$name]), $speed->leastChange, $whole);
        }
        return array_filter($changes);
    }

    /** Whether it is a time whose CPU time and waiting are judged apart. */
    private function isSplit(string $key): bool
    {
        $metric = Samples::metricOf($key);
        return $metric === Metric::WAITING || ($metric === Metric::WALL && $this->crowding !== null);
    }

    /**
     * Where a program takes different branches from run to run, a few runs can all fall one way before and the other
     * way after. How many such branches it has shows in the ways that calls vary within the sides.
     *
     * @return array<true> the functions whose calls differ between the sides, if that could well be such a split
     */
    private function jumpy(): array
    {
        [$before, $after] = $this->columns(Metric::CALLS);
        $branches = $differing = [];
        foreach ($before + $after as $name => $_) {
            $sides = [new Series($before[$name] ?? [0.0]), new Series($after[$name] ?? [0.0])];
            $pattern = '';
            foreach ([$before[$name] ?? [], $after[$name] ?? []] as $side => $calls) {
                $pattern .= implode(',', array_keys(array_diff($calls, [$sides[$side]->sorted[0]]))) . ';';
            }
            $branches[$pattern] = true;
            if ($sides[0]->median() != $sides[1]->median()) {
                $differing[$name] = true;
            }
        }
        unset($branches[';;']);
        $split = Chance::ofRanks(0, count($before[Samples::TOTAL]), count($after[Samples::TOTAL])) / 2;
        return count($branches) * $split > self::TOLERATED_SPLITS ? $differing : [];
    }

    /**
     * Counts and sizes do not depend on the machine, so any change matters.
     *
     * @param array{list<float>, list<float>} $values
     */
    private function inAmount(array $values, float $level, bool $mayJump): ?Change
    {
        [$before, $after] = [new Series($values[0]), new Series($values[1])];
        return ($before->typical() == $after->typical()
            ? null
            : $this->inMost($before, $after, Shift::ofMost($before, $after, false, $mayJump), $level))
            ?? $this->inSome($before, $after, $level);
    }

    /** @param float $whole the time of a typical run */
    private function inTime(Times $times, float $level, bool $mayJump, float $leastChange, float $whole): ?Change
    {
        [$raw, $tested] = [$times->raw, $times->tested];
        [$low, $high] = $raw[1]->typical() > $raw[0]->typical() ? [0, 1] : [1, 0];
        $isLarge = $raw[$high]->typical() - $raw[$low]->typical() >= $leastChange
            && $tested[$high]->typical() - $tested[$low]->typical() >= $leastChange
            && $raw[$high]->typical() >= self::LEAST_RAW_FACTOR * $raw[$low]->typical()
            && $tested[$high]->typical() >= $times->margin * $tested[$low]->typical();
        $chance = $isLarge ? Shift::ofMost($tested[0], $tested[1], true, $mayJump) : 1;
        $change = $this->inMost($raw[0], $raw[1], $chance, $level);

        [$low, $high] = $raw[1]->mean() > $raw[0]->mean() ? [0, 1] : [1, 0];
        $least = max($leastChange, self::LEAST_SHARE_IN_SOME * $whole);
        $isLarge = $raw[$high]->mean() - $raw[$low]->mean() >= $least
            && $tested[$high]->mean() >= self::LEAST_FACTOR_IN_SOME * $tested[$low]->mean();
        return $change ?? ($isLarge ? $this->inSome($raw[0], $raw[1], $level, $tested) : null);
    }

    private function inMost(Series $before, Series $after, float $chance, float $level): ?Change
    {
        return $chance <= $level
            ? new Change($before->typical(), $after->typical(), $chance, false, $this->route, $this->share)
            : null;
    }

    /** @param ?array{Series, Series} $tested in the place of the two */
    private function inSome(Series $before, Series $after, float $level, ?array $tested = null): ?Change
    {
        $chance = Shift::ofSome(...$tested ?? [$before, $after]);
        return $chance <= $level
            ? new Change($before->mean(), $after->mean(), $chance, true, $this->route, $this->share)
            : null;
    }

    /** @return array{array<non-empty-list<float>>, array<non-empty-list<float>>} */
    private function columns(string $key): array
    {
        return [$this->sides[0]->columns($key, $this->routes), $this->sides[1]->columns($key, $this->routes)];
    }
}
