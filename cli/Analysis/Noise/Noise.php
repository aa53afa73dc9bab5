<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Text;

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
    /** What would pass at this many times the level is worth more runs, unless there are plenty already. */
    private const SUSPICION = 10;
    private const PLENTY_OF_FILES = 100;
    /** Such a change must also be this share of a run. */
    private const NOTABLE_SUSPECT = 0.02;
    private const MOST_SUSPECTS = 3;
    private const LONGEST_NAME = 80;
    private const NOTABLE_DRIFT = 1.05;
    private const NOTABLE_CROWDING = 1.2;
    private const NOTABLE_MIX = 0.2;

    /** @var list<Stratum> the largest first */
    private readonly array $strata;
    /** @var array<string, array<Change>> by key and name */
    private array $changes = [];

    /** @param ?array{float, float} $crowding */
    private function __construct(
        private readonly Samples $before,
        private readonly Samples $after,
        bool $countsCalls,
        private readonly ?array $crowding,
    ) {
        $busiest = $crowding === null ? null : max($crowding);
        [$was, $now] = [$before->sizes(), $after->sizes()];
        $routes = array_keys($was + $now);
        $fewest = static fn (int|string $route) => min($was[$route] ?? 0, $now[$route] ?? 0);
        $common = array_filter($routes, static fn ($route) => $fewest($route) >= self::LEAST_FILES_OF_A_ROUTE);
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
     * @param ?array{float, float} $crowding of each side, as Waiting::crowding() gives it; null unless both tell
     */
    public static function of(Samples $before, Samples $after, bool $countsCalls = true, ?array $crowding = null): ?self
    {
        $hasEnough = min($before->files(), $after->files()) >= self::LEAST_FILES;
        return $hasEnough ? new self($before, $after, $countsCalls, $crowding) : null;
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
        $busier = (1 + ($this->crowding[1] ?? 0)) / (1 + ($this->crowding[0] ?? 0));
        if (Samples::metricOf($key) === Metric::WALL && max($busier, 1 / $busier) >= self::NOTABLE_CROWDING) {
            $notes[] = 'Even plain PHP code waited more ' . ($busier > 1 ? 'after' : 'before') . ', so the machine was '
                . 'probably busier then. Such waiting is in the figures, but does not count as a change.';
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
        return [...$notes, ...$this->suspicion($key)];
    }

    /** @return array<Change> */
    private function all(string $key): array
    {
        if (!isset($this->changes[$key])) {
            $all = $this->passing($key, $key === Metric::CALLS ? self::CALLS_LEVEL : self::LEVEL);
            $all = Stratum::isTime($key) ? $this->explained($key, $all) : $all;
            $this->changes[$key] = $all;
        }
        return $this->changes[$key];
    }

    /** @return array<Change> by name, the largest effect first */
    private function passing(string $key, float $level): array
    {
        $all = [];
        foreach ($this->strata as $stratum) {
            $changes = $stratum->changes($key, $level * $stratum->share, self::TOTAL_LEVEL * $stratum->share);
            foreach ($changes as $name => $change) {
                $isLarger = !isset($all[$name]) || abs($change->effect()) > abs($all[$name]->effect());
                $all[$name] = $isLarger ? $change : $all[$name];
            }
        }
        uasort($all, static fn (Change $a, Change $b) => abs($b->effect()) <=> abs($a->effect()));
        return $all;
    }

    /**
     * A time that varies much, as a wait for a server does, needs more runs than others. Without a word, its change
     * would be lost among those that are only noise.
     *
     * @return list<string> a note, or none
     */
    private function suspicion(string $key): array
    {
        $files = min($this->before->files(), $this->after->files());
        if (!Stratum::isTime($key) || Samples::metricOf($key) === $key || $files >= self::PLENTY_OF_FILES) {
            return [];
        }
        $least = self::NOTABLE_SUSPECT * $this->before->typicalTotal($key);
        $suspects = [];
        foreach ($this->passing($key, self::SUSPICION * self::LEVEL) as $name => $change) {
            if (abs($change->effect()) >= $least && $name !== Samples::TOTAL && !isset($this->all($key)[$name])) {
                $times = Format::time($change->before) . ' to ' . Format::time($change->after);
                $suspects[] = Text::shorten(Text::clean("$name"), self::LONGEST_NAME) . " ($times)";
            }
        }
        return $suspects === [] ? [] : [
            implode(' and ', array_slice($suspects, 0, self::MOST_SUSPECTS)) . ' may have changed, but not by enough '
                . 'for so few runs to prove it. Record more runs to tell.',
        ];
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
