<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Profile;

/** The wall time of each function on each route, over all the traffic. */
final class RouteTimes
{
    /** Stands for the routes after the first MOST. */
    public const OTHERS = '{other routes}';
    private const MOST = 200;
    /** Fewer samples of a function may be chance. */
    private const LEAST_SAMPLES = 4;

    /** @var array<int> by name */
    private array $ids = [];
    /** @var array<array<int, int|float>> by route and id */
    private array $times = [];
    /** @var array<int, int> by id */
    private array $files = [];
    /** @var array<int, int|float> by id, the requests that call it; INF where samples cannot tell */
    private array $requestsWith = [];
    /** @var array<int, int|float> by id, the most time that one of its samples stands for */
    private array $sampleTimes = [];
    /** @var array<int> by route */
    private array $requests = [];
    /** @var array<true> the routes of web requests, as keys */
    private array $web = [];

    /** @return string the route that it counted for; empty if the profile names none */
    public function add(Run $run, Profile $profile): string
    {
        $route = (string) $run->route();
        $route = isset($this->times[$route]) || count($this->times) < self::MOST ? $route : self::OTHERS;
        [$times, $this->times[$route], $ids, $this->ids] = [$this->times[$route] ?? [], [], $this->ids, []];
        $scale = $run->weight / $run->meta['runs'];
        $column = $profile->column(Metric::WALL);
        $samples = $run->meta['sampled'] ? $profile->column(Metric::CALLS)[Figures::MAIN] ?? 0 : 0;
        $interval = $samples > 0 ? ($column[Figures::MAIN] ?? 0) / $samples : 0;
        foreach ($column as $name => $time) {
            $id = $ids[$name] ??= count($ids);
            $times[$id] = ($times[$id] ?? 0) + $time * $scale;
            $this->files[$id] = ($this->files[$id] ?? 0) + 1;
            $requests = $time < self::LEAST_SAMPLES * $interval ? INF : $run->weight;
            $this->requestsWith[$id] = ($this->requestsWith[$id] ?? 0) + $requests;
            if ($interval > 0) {
                $this->sampleTimes[$id] = max($this->sampleTimes[$id] ?? 0, $interval * $scale);
            }
        }
        [$this->times[$route], $this->ids] = [$times, $ids];
        $this->requests[$route] = ($this->requests[$route] ?? 0) + $run->weight;
        $this->web += $run->meta['type'] === 'web' ? [$route => true] : [];
        return $route;
    }

    public function filesWith(string $function): int
    {
        return $this->files[$this->ids[$function] ?? -1] ?? 0;
    }

    /** @return array<int|float> the function's microseconds, with its callees', by route; the largest first */
    public function of(string $function): array
    {
        $id = $this->ids[$function] ?? -1;
        $times = array_filter(array_map(static fn (array $times) => $times[$id] ?? 0, $this->times));
        arsort($times);
        return $times;
    }

    public function hasWeb(): bool
    {
        return $this->web !== [];
    }

    /**
     * @param list<string> $functions each inside the others, as are a builtin and its caller
     * @return list<string> the routes that have them all, the costliest first
     */
    public function where(array $functions, bool $isWebOnly = false): array
    {
        $times = $isWebOnly ? array_intersect_key($this->ofAll($functions), $this->web) : $this->ofAll($functions);
        return array_values(array_diff(array_map(strval(...), array_keys($times)), ['']));
    }

    /** @param list<string> $functions as for where() */
    public function webShare(array $functions): float
    {
        $times = $this->ofAll($functions);
        return array_sum(array_intersect_key($times, $this->web)) / max(1, array_sum($times));
    }

    /**
     * Whether a cost is, on some route, at least `$share` of the time and `$leastUs` for each request that has it.
     * It must not rest on a sample or two, however many requests those stand for.
     *
     * @param list<string> $functions as for where(). The cost is taken to be spread over the routes as their time is
     * @param int|float $cost as a share of all the time
     */
    public function isNotable(array $functions, int|float $cost, float $share, int $leastUs): bool
    {
        [$times, $totals] = [$this->ofAll($functions), $this->of(Figures::MAIN)];
        $scale = $cost * array_sum($totals) / max(1, array_sum($times));
        $ids = array_map(fn (string $name) => $this->ids[$name] ?? -1, $functions) ?: [-1];
        $requests = min(array_map(fn (int $id) => $this->requestsWith[$id] ?? INF, $ids));
        $chance = self::LEAST_SAMPLES * min(array_map(fn (int $id) => $this->sampleTimes[$id] ?? 0, $ids));
        foreach ($times as $route => $time) {
            $least = max($share * $totals[$route], $leastUs * min($this->requests[$route], $requests), $chance);
            if ($time * $scale >= $least) {
                return true;
            }
        }
        return false;
    }

    /**
     * @param list<string> $functions
     * @return array<int|float> by route, the time of the one that took least; the largest first
     */
    private function ofAll(array $functions): array
    {
        $least = $this->of(Figures::MAIN);
        foreach (array_map($this->of(...), $functions) as $times) {
            foreach ($least as $route => $time) {
                $least[$route] = min($time, $times[$route] ?? 0);
            }
        }
        arsort($least);
        return array_filter($least);
    }
}
