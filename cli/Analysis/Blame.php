<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Who answers for a cost. Every analysis that names a culprit asks here.
 *
 * It is the nearest frame, at or above the cost, that is the user's own code or template. Where that would be only the
 * entry script, the nearest hook, event or library's template says more. Where not even that script is the user's, it
 * is the nearest PHP function.
 *
 * @phpstan-type Row array{name: string, caller: ?string, cost: int|float}
 */
final class Blame
{
    /** Half a nanosecond. Less is only the error of subtracting floats. */
    private const LEAST_COST = 0.0005;

    /** @var list<int> for each node of the tree, the node at or above it that answers for it */
    public readonly array $nodes;
    private readonly Tree $tree;

    public function __construct(private readonly Figures $figures)
    {
        $this->tree = $tree = $figures->tree();
        $own = $tree->nearest($figures->isOwn(...));
        $isDispatch = static fn (string $name) => in_array($figures->kind($name), ['view', 'hook', 'event'], true);
        $dispatches = $tree->nearest($isDispatch);
        $code = $tree->nearest($figures->isUserCode(...));
        // By node: the script that PHP ran to get there; main() if the profile began inside it.
        $scripts = $nodes = [];
        foreach ($tree->parents as $node => $parent) {
            $scripts[] = $script = $parent === 0 && $figures->kind($tree->names[$node]) === 'file'
                ? $node
                : $scripts[$parent] ?? 0;
            $nodes[] = match (true) {
                $own[$node] > $script => $own[$node],
                $dispatches[$node] > 0 => $dispatches[$node],
                $own[$node] === $script => $script,
                default => $code[$node],
            };
        }
        $this->nodes = $nodes;
    }

    /**
     * Sums the nodes' positive costs by function and by who answers for them.
     *
     * @param array<int, int|float> $costs by node
     * @return list<Row> costliest first; without a `caller` if the function answers for itself
     */
    public function rows(array $costs): array
    {
        // Without files nothing tells the user's code from the rest, so each function answers for itself.
        $blamed = $this->figures->knowsFiles() ? $this->nodes : array_keys($this->nodes);
        $rows = [];
        foreach ($costs as $node => $cost) {
            if ($cost >= self::LEAST_COST) {
                $name = $this->tree->names[$node];
                $caller = $blamed[$node] === $node ? null : $this->tree->names[$blamed[$node]];
                $key = "$name\0$caller";
                $rows[$key] = ['name' => $name, 'caller' => $caller, 'cost' => $cost + ($rows[$key]['cost'] ?? 0)];
            }
        }
        usort($rows, static fn (array $a, array $b) => $b['cost'] <=> $a['cost']);
        return $rows;
    }

    /**
     * Sums such rows by who answers for them.
     *
     * @param list<Row> $rows costliest first
     * @return list<array{name: string, cost: int|float, part: ?string}> costliest first, each with the function that
     *     has the largest part, unless that is itself
     */
    public static function culprits(array $rows): array
    {
        $culprits = [];
        foreach ($rows as ['name' => $name, 'caller' => $caller, 'cost' => $cost]) {
            $culprit = $caller ?? $name;
            $row = $culprits[$culprit] ?? ['name' => $culprit, 'cost' => 0, 'part' => $caller === null ? null : $name];
            $culprits[$culprit] = ['cost' => $row['cost'] + $cost] + $row;
        }
        usort($culprits, static fn (array $a, array $b) => $b['cost'] <=> $a['cost']);
        return $culprits;
    }
}
