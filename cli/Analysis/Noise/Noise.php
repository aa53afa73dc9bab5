<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** Tells the differences between two sides that their runs prove from those that may be noise. */
final class Noise
{
    /** On each side. A route with fewer is pooled with the other such routes. */
    public const LEAST_FILES = 3;
    /** The accepted probability of any false finding in a comparison. */
    private const LEVEL = 0.05;
    /** A comparison tests the functions' costs, their calls, and the total of each. */
    private const LEVEL_OF_EACH = self::LEVEL / 4;

    /** @var list<Stratum> the largest first */
    private readonly array $strata;
    /** @var array<string, array<Change>> by key and name */
    private array $changes = [];

    /** @param ?array{float, float} $cpuContention */
    private function __construct(
        public readonly Samples $before,
        public readonly Samples $after,
        bool $countsCalls,
        public readonly ?array $cpuContention,
    ) {
        $busiest = $cpuContention === null ? null : max($cpuContention);
        [$was, $now] = [$before->sizes(), $after->sizes()];
        $routes = array_keys($was + $now);
        $fewest = static fn (int|string $route) => min($was[$route] ?? 0, $now[$route] ?? 0);
        $common = array_filter($routes, static fn ($route) => $fewest($route) >= self::LEAST_FILES);
        $strata = [];
        foreach ([...array_chunk($common, 1), array_values(array_diff($routes, $common))] as $members) {
            if (min(self::sum($was, $members), self::sum($now, $members)) >= self::LEAST_FILES) {
                $name = count($members) === 1 && count($routes) > 1 ? (string) $members[0] : null;
                $share = (self::share($before, $members) + self::share($after, $members)) / 2;
                $strata[] = new Stratum([$before, $after], $members, $name, $share, $countsCalls, $busiest);
            }
        }
        usort($strata, static fn (Stratum $a, Stratum $b) => $b->share <=> $a->share);
        $this->strata = $strata;
    }

    /**
     * Null if a side has too few files to tell.
     *
     * @param ?array{float, float} $cpuContention by side, from Waiting::cpuContention(); null unless both have it
     */
    public static function of(
        Samples $before,
        Samples $after,
        bool $countsCalls = true,
        ?array $cpuContention = null,
    ): ?self {
        $hasEnough = min($before->files(), $after->files()) >= self::LEAST_FILES;
        return $hasEnough ? new self($before, $after, $countsCalls, $cpuContention) : null;
    }

    /**
     * @param string $key one that the samples were taken of
     * @return array<Change> the proven ones by name, largest effect first; each from the route where it is largest
     */
    public function changes(string $key): array
    {
        return array_filter($this->functions($key), static fn (Change $change) => $change->isProven);
    }

    /** @return array<Change> likewise, those that would be proven if no other function had been tested */
    public function suspects(string $key): array
    {
        $isSuspect = static fn (Change $change) => !$change->isProven && $change->pValue <= self::LEVEL_OF_EACH;
        return array_filter($this->functions($key), $isSuspect);
    }

    /** The change in a run's total, if that is beyond noise. */
    public function total(string $key): ?Change
    {
        $total = $this->all($key)[Samples::TOTAL] ?? null;
        return $total?->isProven ? $total : null;
    }

    /** How many times as long most functions take after; 1 if that is unknown, or the key is not that of a time. */
    public function drift(string $key): float
    {
        return Stratum::isTime($key) && $this->strata !== [] ? $this->strata[0]->speed($key)->drift() : 1;
    }

    /** The share of a side's runs that would need another route for both sides to have the same mix. */
    public function differenceInRoutes(): float
    {
        if (max(count($this->before->counts), count($this->after->counts)) === 1) {
            return 0;
        }
        $gap = fn (int|string $one) => abs(self::share($this->before, [$one]) - self::share($this->after, [$one]));
        return array_sum(array_map($gap, array_keys($this->before->counts + $this->after->counts))) / 2;
    }

    /** The share of the runs whose routes are too rare on the other side to be tested. */
    public function untestedShare(): float
    {
        return round(1 - array_sum(array_column($this->strata, 'share')), 9);
    }

    /** @return array<Change> */
    private function functions(string $key): array
    {
        return array_diff_key($this->all($key), [Samples::TOTAL => true]);
    }

    /** @return array<Change> */
    private function all(string $key): array
    {
        if (!isset($this->changes[$key])) {
            $rank = static fn (Change $change) => [$change->isProven, abs($change->effect())];
            $all = [];
            foreach ($this->strata as $stratum) {
                foreach ($stratum->changes($key, self::LEVEL_OF_EACH * $stratum->share) as $name => $change) {
                    $all[$name] = isset($all[$name]) && $rank($all[$name]) >= $rank($change) ? $all[$name] : $change;
                }
            }
            uasort($all, static fn (Change $a, Change $b) => $rank($b) <=> $rank($a));
            $this->changes[$key] = Stratum::isTime($key) ? $this->explained($key, $all) : $all;
        }
        return $this->changes[$key];
    }

    /**
     * Interruptions add up in a long stretch of time, though they hit another function in each run. So a total, or a
     * time with callees, counts as changed only if some function's self time is proven to have changed the same way.
     *
     * @param array<Change> $changes
     * @return array<Change>
     */
    private function explained(string $key, array $changes): array
    {
        $isSelf = Samples::metricOf($key) !== $key;
        $selfChanges = $isSelf ? array_diff_key($changes, [Samples::TOTAL => true]) : $this->functions("self_$key");
        $proven = array_filter($selfChanges, static fn (Change $change) => $change->isProven);
        $directions = array_map(static fn (Change $change) => $change->effect() > 0, $proven);
        $explained = array_filter($changes, static fn (Change $one) => in_array($one->effect() > 0, $directions, true));
        return $isSelf ? $selfChanges + $explained : $explained;
    }

    /** @param list<int|string> $routes */
    private static function share(Samples $side, array $routes): float
    {
        return self::sum($side->counts, $routes) / array_sum($side->counts);
    }

    /**
     * @param array<int|float> $counts by route
     * @param list<int|string> $routes
     */
    private static function sum(array $counts, array $routes): int|float
    {
        return array_sum(array_intersect_key($counts, array_flip($routes)));
    }
}
