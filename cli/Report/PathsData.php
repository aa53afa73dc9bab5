<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\HeaviestPath;
use Xprof\Cli\Analysis\Metric;

/** The heaviest path in the page's tree. In a comparison it follows the change, the way that the whole went. */
final class PathsData
{
    /** The page has more room than a terminal, so its path goes further. */
    private const LEAST_SHARE = 0.03;

    private readonly HeaviestPath $path;

    /**
     * @param non-empty-array<'now'|'was', Figures> $sides
     * @param array<int> $ids the functions' numbers, by name
     * @param list<int> $parents by node
     * @param list<int> $functions by node
     */
    public function __construct(
        private readonly array $sides,
        array $ids,
        private readonly array $parents,
        array $functions,
    ) {
        $isLibrary = [];
        foreach ($sides as $figures) {
            foreach (HeaviestPath::libraries($figures) as $name => $is) {
                $isLibrary[$ids[$name]] ??= $is;
            }
        }
        $this->path = new HeaviestPath($parents, $functions, $isLibrary);
    }

    /**
     * @param array<string, Metric> $metrics by key
     * @param Columns $columns the nodes' figures
     * @return array<string, list<list<int>>> the nodes of each step
     */
    public function byMetric(array $metrics, Columns $columns): array
    {
        $costs = array_map(fn (Metric $metric) => $this->totals($metric, $columns), $metrics);
        if (isset($costs[Metric::CPU])) {
            $minus = static fn (int|float $wall, int|float $cpu) => $wall - $cpu;
            $costs[Metric::WAITING] = array_map($minus, $costs[Metric::WALL], $costs[Metric::CPU]);
        }
        return array_map($this->steps(...), $costs);
    }

    /**
     * @param array<int, int|float> $costs
     * @return list<list<int>>
     */
    private function steps(array $costs): array
    {
        if (count($this->sides) > 1 && $costs[0] < 0) {
            $costs = array_map(static fn (int|float $cost) => -$cost, $costs);
        }
        return array_column($this->path->by($costs, self::LEAST_SHARE), 'nodes');
    }

    /** @return array<int, int|float> by node, with callees; in a comparison, the change per run */
    private function totals(Metric $metric, Columns $columns): array
    {
        $totals = array_fill(0, count($this->parents), 0);
        foreach ($this->sides as $side => $figures) {
            $factor = ($side === 'now' ? 1 : -1) / $figures->meta['runs'];
            foreach ($columns->of($side, $metric->key) as $node => $cost) {
                $totals[$node] += $cost * $factor;
            }
        }
        for ($node = $metric->isInclusive ? 0 : count($totals) - 1; $node > 0; $node--) {
            $totals[$this->parents[$node]] += $totals[$node];
        }
        return $totals;
    }
}
