<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The way from `main()` to the cost, always into the costliest callee.
 *
 * Its steps are the user's own code and the named frames. The calls of such a function are one step, whichever
 * libraries lie between it and the step before. Where a library outweighs that step, the path goes into the library.
 *
 * @phpstan-type Step array{nodes: non-empty-list<int>, cost: int|float, isDirect: bool}
 */
final class HeaviestPath
{
    /** The libraries on the way to a step are shown if it has less than this share of the step before. */
    private const MINOR_SHARE = 1 / 3;

    /** @var array<int, int> by node; 0 where there is none */
    private array $firstChild;
    /** @var array<int, int> likewise */
    private array $nextSibling;

    /**
     * @param list<int> $parents by node, parents first
     * @param list<int|string> $functions by node
     * @param array<bool> $isLibrary by function
     */
    public function __construct(
        private readonly array $parents,
        private readonly array $functions,
        private readonly array $isLibrary,
    ) {
        $this->firstChild = $this->nextSibling = array_fill(0, count($parents), 0);
        for ($node = count($parents) - 1; $node > 0; $node--) {
            $this->nextSibling[$node] = $this->firstChild[$parents[$node]];
            $this->firstChild[$parents[$node]] = $node;
        }
    }

    /**
     * Without files nothing tells the user's code from the rest, so no function is passed over.
     *
     * @return array<bool> by name
     */
    public static function libraries(Figures $figures): array
    {
        $names = $figures->names();
        $isLibrary = $figures->knowsFiles() ? $figures->isLibrary(...) : static fn () => false;
        return array_combine($names, array_map($isLibrary, $names));
    }

    /**
     * @param array<int, int|float> $costs by node, with callees
     * @param float $leastShare the path ends where less than this share of the whole is left
     * @return non-empty-list<Step> each with its nodes, the costliest first, and whether the step before calls it
     */
    public function by(array $costs, float $leastShare): array
    {
        $least = max(PHP_FLOAT_MIN, abs($costs[0]) * $leastShare);
        $steps = [['nodes' => [0], 'cost' => $costs[0], 'isDirect' => true]];
        while (($next = $this->after($steps[count($steps) - 1]['nodes'], $costs, $least)) !== []) {
            array_push($steps, ...$next);
        }
        return $steps;
    }

    /**
     * The costliest of the next functions outside the libraries, or else the way into a library that outweighs it.
     *
     * @param list<int> $nodes
     * @param array<int, int|float> $costs
     * @return list<Step> empty where the path ends
     */
    private function after(array $nodes, array $costs, float $least): array
    {
        $passedOver = $ends = [];
        for ($level = $this->children($nodes); $level !== []; $level = $this->children($passed)) {
            $passed = array_filter($level, fn (int $node) => $this->isLibrary[$this->functions[$node]]);
            array_push($passedOver, ...$passed);
            array_push($ends, ...array_diff_key($level, $passed));
        }
        $own = $this->costliest($ends, $costs, $least);
        // By node: how much of that function's cost is at or beneath it.
        $ownPart = [];
        foreach ([...$own['nodes'] ?? [], ...array_reverse($passedOver)] as $node) {
            $ownPart[$node] ??= $this->isLibrary[$this->functions[$node]] ? 0 : $costs[$node];
            $ownPart[$this->parents[$node]] = ($ownPart[$this->parents[$node]] ?? 0) + $ownPart[$node];
        }

        $isMinor = $own === null || $own['cost'] < self::sum($nodes, $costs) * self::MINOR_SHARE;
        $library = [];
        while (($step = $this->costliest($this->children($nodes), $costs, $least)) !== null) {
            $nodes = $step['nodes'];
            if ($own !== null && ($step['cost'] <= $own['cost'] || !$this->isLibrary[$this->functions[$nodes[0]]])) {
                break;
            }
            $library[] = $step;
            $hasLeftOwn = self::sum($nodes, $ownPart) * 2 < ($own['cost'] ?? 0);
            $self = $step['cost'] - self::sum($this->children($nodes), $costs);
            if ($own !== null && ($hasLeftOwn || $self > $own['cost'])) {
                return self::landmarks($library, $least);
            }
        }
        return $isMinor && $library !== [] ? self::landmarks($library, $least) : array_filter([$own]);
    }

    /**
     * @param list<int> $nodes
     * @param array<int, int|float> $costs
     * @return ?Step the function whose nodes among these cost most together; null if that is less than `$least`
     */
    private function costliest(array $nodes, array $costs, float $least): ?array
    {
        $byFunction = [];
        foreach ($nodes as $node) {
            $byFunction[$this->functions[$node]][$node] = $costs[$node];
        }
        $sums = array_map(array_sum(...), $byFunction);
        if ($sums === [] || max($sums) < $least) {
            return null;
        }
        $costliest = $byFunction[array_search(max($sums), $sums, true)];
        arsort($costliest);
        $isDirect = !$this->isLibrary[$this->functions[$this->parents[array_key_first($costliest)]]];
        return ['nodes' => array_keys($costliest), 'cost' => max($sums), 'isDirect' => $isDirect];
    }

    /**
     * Of a long way through libraries: the way in, the end, and both sides of each fork that takes `$least` or more.
     *
     * @param list<Step> $steps
     * @return list<Step>
     */
    private static function landmarks(array $steps, float $least): array
    {
        $kept = [];
        foreach ($steps as $index => $step) {
            $before = $steps[$index - 1]['cost'] ?? INF;
            $after = $steps[$index + 1]['cost'] ?? -INF;
            if (count($steps) <= 3 || max($before - $step['cost'], $step['cost'] - $after) >= $least) {
                $kept[$index] = ['isDirect' => $index === 0 || isset($kept[$index - 1])] + $step;
            }
        }
        return array_values($kept);
    }

    /**
     * @param array<int> $nodes
     * @return list<int>
     */
    private function children(array $nodes): array
    {
        $children = [];
        foreach ($nodes as $node) {
            for ($child = $this->firstChild[$node]; $child > 0; $child = $this->nextSibling[$child]) {
                $children[] = $child;
            }
        }
        return $children;
    }

    /**
     * @param list<int> $nodes
     * @param array<int, int|float> $costs
     */
    private static function sum(array $nodes, array $costs): int|float
    {
        return array_sum(array_map(static fn (int $node) => $costs[$node] ?? 0, $nodes));
    }
}
