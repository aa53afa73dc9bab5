<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Format;

/** The call tree's wall time that no finding has claimed yet, so that no two promise to save the same. */
final class Claims
{
    public readonly Tree $tree;
    public readonly Places $places;
    /** @var array<int, int|float> each node's self time; 0 once it is claimed */
    public array $left;

    /** The collector has a finding of its own. So has compiling on a server, where after a reload it is no fault. */
    public function __construct(public readonly Figures $figures, public readonly RouteTimes $routes)
    {
        $this->tree = $figures->tree();
        $this->places = new Places($figures);
        $this->left = $this->tree->own(Metric::WALL);
        $isWarm = ($figures->meta['opcache'] ?? null) === 'on' && !isset($figures->meta['cold']);
        $kinds = $routes->hasWeb() && !$isWarm ? ['gc', 'load'] : ['gc'];
        $isTaken = static fn (string $name) => in_array($figures->kind($name), $kinds, true);
        $this->take(array_keys(array_intersect($this->tree->names, array_filter($figures->names(), $isTaken))));
    }

    /**
     * @param list<int> $nodes
     * @return int|float what was left of their self time
     */
    public function take(array $nodes): int|float
    {
        $time = 0;
        foreach ($nodes as $node) {
            $time += max(0, $this->left[$node]);
            $this->left[$node] = 0;
        }
        return $time;
    }

    /** @param list<string> $names of these, the statements are taken, with the library calls that only run them */
    public function takeStatements(array $names): void
    {
        $tree = $this->tree;
        $taken = [];
        foreach (array_intersect($tree->names, array_filter($names, $this->figures->isStatement(...))) as $node => $_) {
            $taken[$this->figures->statements()->loops?->outermost($node) ?? $node] = true;
        }
        foreach ($taken === [] ? [] : $tree->parents as $node => $parent) {
            if (isset($taken[$parent])) {
                $taken[$node] = true;
            }
        }
        $this->take(array_keys($taken));
    }

    /**
     * Whether, on some route, the time is at least this share of all, and this long for each request that has it.
     *
     * @param list<string> $names the functions in which it was spent, each inside the others
     */
    public function isNotable(array $names, int|float $time, float $share, int $leastUs): bool
    {
        return $this->routes->isNotable($names, $time / max(1, $this->figures->total(Metric::WALL)), $share, $leastUs);
    }

    /** `12.0 ms (8.1%)` */
    public function cost(int|float $time): string
    {
        return Format::time($time) . ' (' . Format::share($time, max(1, $this->figures->total(Metric::WALL))) . ')';
    }
}
