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

    /** @var array<int> by name */
    private array $ids = [];
    /** @var array<array<int, int|float>> by route and id */
    private array $times = [];

    /** @return string the route that it counted for; empty if the profile names none */
    public function add(Run $run, Profile $profile): string
    {
        $route = (string) $run->route();
        $route = isset($this->times[$route]) || count($this->times) < self::MOST ? $route : self::OTHERS;
        [$times, $this->times[$route], $ids, $this->ids] = [$this->times[$route] ?? [], [], $this->ids, []];
        $scale = $run->weight / $run->meta['runs'];
        foreach ($profile->column(Metric::WALL) as $name => $time) {
            $id = $ids[$name] ??= count($ids);
            $times[$id] = ($times[$id] ?? 0) + $time * $scale;
        }
        [$this->times[$route], $this->ids] = [$times, $ids];
        return $route;
    }

    /** @return array<int|float> the function's microseconds, with its callees', by route; the largest first */
    public function of(string $function): array
    {
        $id = $this->ids[$function] ?? -1;
        $times = array_filter(array_map(static fn (array $times) => $times[$id] ?? 0, $this->times));
        arsort($times);
        return $times;
    }
}
