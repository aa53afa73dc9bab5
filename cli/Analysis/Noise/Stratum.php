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
     */
    public function __construct(
        private readonly array $sides,
        private readonly array $routes,
        public readonly ?string $route,
        public readonly float $share,
        private readonly bool $countsCalls,
    ) {
    }

    public static function isTime(string $key): bool
    {
        return in_array(Samples::metricOf($key), [Metric::WALL, Metric::CPU], true);
    }

    /** @param string $key that of a time */
    public function speed(string $key): Speed
    {
        $metric = Samples::metricOf($key);
        return $this->speeds[$metric] ??= Speed::of(
            $this->columns("self_$metric"),
            $this->countsCalls ? $this->columns(Metric::CALLS) : [[], []],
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
        [$before, $after] = $this->columns($key);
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
            $changes[$name] = $speed === null
                ? $this->inAmount($values, $own, isset($jumpy[$name]))
                : $this->inTime($values, $own, isset($jumpy[$name]), $speed, $whole);
        }
        return array_filter($changes);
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

    /**
     * @param array{list<float>, list<float>} $values
     * @param float $whole the time of a typical run
     */
    private function inTime(array $values, float $level, bool $mayJump, Speed $speed, float $whole): ?Change
    {
        $raw = [new Series($values[0]), new Series($values[1])];
        $evened = [$speed->evened(0, $values[0]), $speed->evened(1, $values[1])];
        // Waiting, as for a database, does not follow this machine's speed.
        $isSteady = 2 * ($raw[0]->spread() + $raw[1]->spread()) < $evened[0]->spread() + $evened[1]->spread();
        [$before, $after] = $isSteady ? $raw : $evened;
        [$low, $high] = $raw[1]->typical() > $raw[0]->typical() ? [0, 1] : [1, 0];
        $tested = [$before, $after];

        $isLarge = $raw[$high]->typical() - $raw[$low]->typical() >= $speed->leastChange
            && $raw[$high]->typical() >= self::LEAST_RAW_FACTOR * $raw[$low]->typical()
            && $tested[$high]->typical() >= $speed->margin * $tested[$low]->typical();
        $chance = $isLarge ? Shift::ofMost($before, $after, true, $mayJump) : 1;
        $change = $this->inMost($raw[0], $raw[1], $chance, $level);

        [$low, $high] = $raw[1]->mean() > $raw[0]->mean() ? [0, 1] : [1, 0];
        $least = max($speed->leastChange, self::LEAST_SHARE_IN_SOME * $whole);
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
