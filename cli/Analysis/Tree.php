<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** The call tree in columns, each by node id. Node 0 is `main()`, and parents come before their children. */
final class Tree
{
    /** @var list<string> */
    public readonly array $names;
    /** @var list<int> -1 for `main()` */
    public readonly array $parents;
    /** @var array<string, list<int|float>> by the metric's key */
    private array $columns = [];

    public function __construct(private readonly Figures $figures)
    {
        $names = $parents = [];
        foreach ($figures->calls->nodes() as $node) {
            $names[] = $node['name'];
            $parents[] = $node['parent'] ?? -1;
        }
        $this->names = $names;
        $this->parents = $parents;
    }

    /** @return list<int|float> */
    public function inclusive(string $metric): array
    {
        if (!isset($this->columns[$metric])) {
            $column = [];
            foreach ($this->figures->calls->nodes(precise: true) as $node) {
                $cost = $node[$metric] ?? 0;
                $column[] = is_float($cost) ? $cost : (int) $cost;
            }
            $this->columns[$metric] = $column;
        }
        return $this->columns[$metric];
    }

    /** @return array<int, int|float> without the callees' */
    public function own(string $metric): array
    {
        $own = $inclusive = $this->inclusive($metric);
        foreach ($this->parents as $node => $parent) {
            if ($parent >= 0) {
                $own[$parent] -= $inclusive[$node];
            }
        }
        return $own;
    }

    /**
     * For each node, the nearest one at or above it whose function passes the test; else `main()`.
     *
     * @param \Closure(string): bool $test
     * @return list<int>
     */
    public function nearest(\Closure $test): array
    {
        $nearest = $passes = [];
        foreach ($this->names as $node => $name) {
            $nearest[] = ($passes[$name] ??= $test($name)) ? $node : $nearest[$this->parents[$node]] ?? 0;
        }
        return $nearest;
    }
}
