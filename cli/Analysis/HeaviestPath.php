<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The way from `main()` to the cost, through the user's own code and the named frames, always into the costliest.
 * Below the last of those it goes on into the libraries, of which it keeps the way in and the end.
 *
 * The calls of a function are one step, whichever libraries lay between it and the step before.
 *
 * @phpstan-type Step array{nodes: non-empty-list<int>, cost: int|float, isDirect: bool}
 */
final class HeaviestPath
{
    /** @var array<int, list<int>> for each node that is not plumbing, the next such nodes down */
    private array $shownBelow = [];

    /**
     * @param list<int> $parents by node, parents first
     * @param list<int|string> $functions by node
     * @param array<bool> $isPlumbing by function
     */
    public function __construct(
        private readonly array $parents,
        private readonly array $functions,
        private readonly array $isPlumbing,
    ) {
        $nearest = [0];
        for ($node = 1; $node < count($parents); $node++) {
            $nearest[] = $nearest[$parents[$node]];
            if (!$isPlumbing[$functions[$node]]) {
                $this->shownBelow[$nearest[$node]][] = $node;
                $nearest[$node] = $node;
            }
        }
    }

    public static function in(Figures $figures): self
    {
        return new self($figures->tree()->parents, $figures->tree()->names, self::plumbing($figures));
    }

    /**
     * Without files nothing tells the user's code from the rest, so no function is passed over.
     *
     * @return array<bool> by name
     */
    public static function plumbing(Figures $figures): array
    {
        $names = $figures->names();
        $isPlumbing = $figures->knowsFiles() ? $figures->isPlumbing(...) : static fn () => false;
        return array_combine($names, array_map($isPlumbing, $names));
    }

    /**
     * @param array<int, int|float> $costs by node, with callees
     * @param float $leastShare the path ends where less than this share of the whole is left
     * @return non-empty-list<Step> each with its nodes, the costliest first, and whether the step before calls it
     */
    public function by(array $costs, float $leastShare): array
    {
        $least = max(PHP_FLOAT_MIN, abs($costs[0]) * $leastShare);
        $steps = [$step = ['nodes' => [0], 'cost' => $costs[0], 'isDirect' => true]];
        while (($next = $this->after($step['nodes'], $costs)) !== null && $next['cost'] >= $least) {
            $steps[] = $step = $next;
        }
        return [...$steps, ...$this->intoLibraries($step['nodes'][0], $costs, $least)];
    }

    /**
     * @param list<int> $nodes
     * @param array<int, int|float> $costs
     * @return ?Step
     */
    private function after(array $nodes, array $costs): ?array
    {
        $byFunction = $sums = [];
        foreach ($nodes as $node) {
            foreach ($this->shownBelow[$node] ?? [] as $below) {
                $function = $this->functions[$below];
                $byFunction[$function][$below] = $costs[$below];
                $sums[$function] = $costs[$below] + ($sums[$function] ?? 0);
            }
        }
        if ($sums === []) {
            return null;
        }
        $costliest = $byFunction[array_search(max($sums), $sums, true)];
        arsort($costliest);
        $isDirect = !$this->isPlumbing[$this->functions[$this->parents[array_key_first($costliest)]]];
        return ['nodes' => array_keys($costliest), 'cost' => max($sums), 'isDirect' => $isDirect];
    }

    /**
     * @param array<int, int|float> $costs
     * @return list<Step>
     */
    private function intoLibraries(int $node, array $costs, float $least): array
    {
        $heaviest = $path = [];
        foreach (array_filter($costs, static fn (int|float $cost) => $cost >= $least) as $callee => $cost) {
            $parent = $this->parents[$callee];
            if (!isset($heaviest[$parent]) || $cost > $costs[$heaviest[$parent]]) {
                $heaviest[$parent] = $callee;
            }
        }
        while (($node = $heaviest[$node] ?? null) !== null) {
            $path[] = ['nodes' => [$node], 'cost' => $costs[$node], 'isDirect' => true];
        }
        return count($path) > 3 ? [$path[0], ['isDirect' => false] + $path[count($path) - 1]] : $path;
    }
}
