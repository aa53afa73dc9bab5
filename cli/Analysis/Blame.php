<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Who answers for a cost: the nearest frame at or above it that is the user's own code or a template. Where that would
 * be only `main()`, the nearest hook or event says more. Every analysis that names a culprit asks here.
 *
 * @phpstan-type Row array{name: string, caller: ?string, cost: int}
 */
final class Blame
{
    /** @var list<int> for each node of the tree, the node at or above it that answers for it */
    public readonly array $nodes;
    private readonly Tree $tree;

    public function __construct(private readonly Figures $figures)
    {
        $this->tree = $figures->tree();
        $nodes = $this->tree->nearest($figures->isOwn(...));
        $isDispatch = static fn (string $name) => in_array($figures->kind($name), ['hook', 'event'], true);
        if (array_filter($figures->names(), $isDispatch) !== []) {
            $dispatches = $this->tree->nearest($isDispatch);
            $nodes = array_map(static fn (int $own, int $dispatch) => $own ?: $dispatch, $nodes, $dispatches);
        }
        $this->nodes = $nodes;
    }

    /**
     * Sums the nodes' positive costs by function and by who answers for them.
     *
     * @param array<int, int> $costs by node
     * @return list<Row> costliest first; without a `caller` if the function answers for itself
     */
    public function rows(array $costs): array
    {
        // Without files nothing tells the user's code from the rest, so each function answers for itself.
        $blamed = $this->figures->knowsFiles() ? $this->nodes : array_keys($this->nodes);
        $rows = [];
        foreach ($costs as $node => $cost) {
            if ($cost > 0) {
                $name = $this->tree->names[$node];
                $caller = $blamed[$node] === $node ? null : $this->tree->names[$blamed[$node]];
                $key = "$name\0$caller";
                $rows[$key] = ['name' => $name, 'caller' => $caller, 'cost' => $cost + ($rows[$key]['cost'] ?? 0)];
            }
        }
        usort($rows, static fn (array $a, array $b) => $b['cost'] <=> $a['cost']);
        return $rows;
    }
}
