<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Format;

/** Tells the differences between two sides that their runs prove from those that may be noise. */
final class Noise
{
    public const LEAST_FILES = 3;
    /** A route with fewer files on a side is pooled with the other such routes. */
    private const LEAST_FILES_OF_A_ROUTE = 5;
    /** The chances of a false finding in one comparison. With two totals, they add up to 1 in 20. */
    private const LEVEL = 0.03;
    private const CALLS_LEVEL = 0.01;
    private const TOTAL_LEVEL = 0.005;
    private const NOTABLE_DRIFT = 1.05;
    private const NOTABLE_MIX = 0.2;

    /** @var list<Stratum> the largest first */
    private readonly array $strata;
    /** @var array<string, array<Change>> by key and name */
    private array $changes = [];

    private function __construct(
        private readonly Samples $before,
        private readonly Samples $after,
        private readonly bool $countsCalls,
    ) {
        [$was, $now] = [$before->sizes(), $after->sizes()];
        $routes = array_keys($was + $now);
        $fewest = static fn (int|string $route) => min($was[$route] ?? 0, $now[$route] ?? 0);
        $common = array_filter($routes, static fn ($route) => $fewest($route) >= self::LEAST_FILES_OF_A_ROUTE);
        $strata = [];
        foreach ([...array_chunk($common, 1), array_values(array_diff($routes, $common))] as $members) {
            if (min(self::sum($was, $members), self::sum($now, $members)) >= self::LEAST_FILES) {
                $name = count($members) === 1 && count($routes) > 1 ? (string) $members[0] : null;
                $share = (self::share($before, $members) + self::share($after, $members)) / 2;
                $strata[] = new Stratum([$before, $after], $members, $name, $share, $countsCalls);
            }
        }
        usort($strata, static fn (Stratum $a, Stratum $b) => $b->share <=> $a->share);
        $this->strata = $strata;
    }

    /** Null if a side has too few files to tell. */
    public static function of(Samples $before, Samples $after, bool $countsCalls = true): ?self
    {
        $hasEnough = min($before->files(), $after->files()) >= self::LEAST_FILES;
        return $hasEnough ? new self($before, $after, $countsCalls) : null;
    }

    public function swapped(): self
    {
        return new self($this->after, $this->before, $this->countsCalls);
    }

    /** What to tell the user where of() gives null. */
    public static function tooFew(Samples $before, Samples $after): string
    {
        $files = min($before->files(), $after->files());
        return match (true) {
            $before->hasMerged || $after->hasMerged => 'A merged file has only the mean of its runs, which proves',
            $files > 1 => "$files runs on a side prove",
            default => 'One run ' . ($before->files() === $after->files() ? '' : 'on ') . 'a side proves',
        } . ' nothing about times: any of these changes may be noise. Give each side a directory of ten runs or more.';
    }

    /**
     * @param string $key one that the samples were taken of
     * @return array<Change> by name, the largest effect first; each is as in the route where that is largest
     */
    public function changes(string $key): array
    {
        return array_diff_key($this->all($key), [Samples::TOTAL => true]);
    }

    /** The change in a run's total, if that is beyond noise. */
    public function total(string $key): ?Change
    {
        return $this->all($key)[Samples::TOTAL] ?? null;
    }

    /** How many times as long everything alike takes after, as far as can be told; 1 for what is not a time. */
    public function drift(string $key): float
    {
        return Stratum::isTime($key) && $this->strata !== [] ? $this->strata[0]->speed($key)->drift : 1;
    }

    /** @return list<string> */
    public function notes(string $key): array
    {
        $notes = [];
        $drift = $this->drift($key);
        if (min($this->before->files(), $this->after->files()) < Shift::FEW) {
            $notes[] = 'With fewer than ' . Shift::FEW . ' runs a side, only a large and steady change can be told '
                . 'from noise, and less surely.';
        }
        if (max($drift, 1 / $drift) >= self::NOTABLE_DRIFT) {
            $notes[] = sprintf(
                'Most functions take about %s %s time after. That points to the machine or to PHP rather than the '
                    . 'code, so a function counts as changed only if it stands out from this.',
                Format::share(abs($drift - 1), 1),
                $drift > 1 ? 'more' : 'less',
            );
        }
        $routes = array_keys($this->before->counts + $this->after->counts);
        $gap = fn (int|string $one) => abs(self::share($this->before, [$one]) - self::share($this->after, [$one]));
        $isMixed = max(count($this->before->counts), count($this->after->counts)) > 1;
        if ($isMixed && array_sum(array_map($gap, $routes)) / 2 >= self::NOTABLE_MIX) {
            $notes[] = 'The sides have different mixes of routes, which alone changes the means. --where picks one.';
        }
        $untested = 1 - array_sum(array_column($this->strata, 'share'));
        if ($untested > 1e-9) {
            $notes[] = Format::share($untested, 1) . ' of the runs are not tested, as the other side has too few of '
                . 'their routes.';
        }
        if (max($this->before->files(), $this->after->files()) > Samples::MOST) {
            $notes[] = 'Noise is told from ' . Samples::MOST . ' runs a side, chosen at random; means are of all runs.';
        }
        return $notes;
    }

    /** @return array<Change> */
    private function all(string $key): array
    {
        if (!isset($this->changes[$key])) {
            $level = $key === Metric::CALLS ? self::CALLS_LEVEL : self::LEVEL;
            $all = [];
            foreach ($this->strata as $stratum) {
                $changes = $stratum->changes($key, $level * $stratum->share, self::TOTAL_LEVEL * $stratum->share);
                foreach ($changes as $name => $change) {
                    $isLarger = !isset($all[$name]) || abs($change->effect()) > abs($all[$name]->effect());
                    $all[$name] = $isLarger ? $change : $all[$name];
                }
            }
            if (Stratum::isTime($key)) {
                $all = $this->explained($key, $all);
            }
            uasort($all, static fn (Change $a, Change $b) => abs($b->effect()) <=> abs($a->effect()));
            $this->changes[$key] = $all;
        }
        return $this->changes[$key];
    }

    /**
     * Long stretches of time also grow where other processes interrupt more often, which the machine's speed does not
     * show. So a time with callees counts as changed only if some function's self time changed the same way.
     *
     * @param array<Change> $changes
     * @return array<Change>
     */
    private function explained(string $key, array $changes): array
    {
        $functions = array_diff_key($changes, [Samples::TOTAL => true]);
        $causes = Samples::metricOf($key) === $key ? $this->changes("self_$key") : $functions;
        $directions = array_map(static fn (Change $cause) => $cause->effect() > 0, $causes);
        return array_filter($changes, static fn (Change $one) => in_array($one->effect() > 0, $directions, true));
    }

    /** @param list<int|string> $routes */
    private static function share(Samples $side, array $routes): float
    {
        return self::sum($side->counts, $routes) / $side->files();
    }

    /**
     * @param array<int> $counts by route
     * @param list<int|string> $routes
     */
    private static function sum(array $counts, array $routes): int
    {
        return array_sum(array_intersect_key($counts, array_flip($routes)));
    }
}
