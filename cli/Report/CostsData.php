<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Groups;
use Xprof\Cli\Analysis\Metric;

/** The page's tables of figures. It has them for all code, and again for only the user's own. */
final class CostsData
{
    private readonly bool $isDiff;
    /** @var list<string> */
    private readonly array $keys;
    /** @var list<string> with the `self_` forms */
    private readonly array $functionKeys;

    /**
     * @param non-empty-array<'now'|'was', Figures> $sides
     * @param array<int> $ids the functions' numbers, by name
     * @param array<int> $packageIds likewise
     * @param array<string, Metric> $metrics by key
     */
    public function __construct(
        private readonly array $sides,
        private readonly array $ids,
        private readonly array $packageIds,
        private readonly array $metrics,
    ) {
        $this->isDiff = count($sides) > 1;
        $this->keys = array_keys($metrics);
        $this->functionKeys = Metric::keys($metrics);
    }

    /** @return array{functions: array<string, mixed>, ...<string, mixed>} */
    public function toArray(): array
    {
        [$parents, $functions, $columns] = $this->nodes();
        $paths = new PathsData($this->sides, $this->ids, $parents, $functions);
        $packages = static fn (Figures $figures) => Groups::of($figures, 'package');
        return [
            'functions' => $this->named(static fn (Figures $figures) => $figures->functions, $this->ids),
            'packages' => $this->named($packages, $this->packageIds),
            'edges' => $this->edges(),
            'nodes' => ['parent' => $parents, 'fn' => $functions] + $columns->toData(count($parents)),
            'paths' => $paths->byMetric($this->metrics, $columns),
        ];
    }

    /**
     * @param \Closure(Figures): array<array<string, mixed>> $rowsOf by name
     * @param array<int> $ids by name
     * @return array<string, mixed> a row for each of the ids, and in `listed` those that either side has
     */
    private function named(\Closure $rowsOf, array $ids): array
    {
        $columns = new Columns($this->functionKeys, $this->isDiff);
        $listed = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($rowsOf($figures) as $name => $row) {
                $columns->add($side, $listed[$name] = $ids[$name], $row);
            }
        }
        return ['listed' => array_values($listed)] + $columns->toData(count($ids));
    }

    /** @return array<string, mixed> the rows of Profile::calls() */
    private function edges(): array
    {
        $columns = new Columns([...$this->keys, 'recursive_ct'], $this->isDiff);
        $rows = $callers = $callees = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($figures->calls->calls(precise: true) as $call) {
                [$caller, $callee] = [$this->ids[$call['caller']], $this->ids[$call['callee']]];
                $row = $rows["$caller $callee"] ??= count($rows);
                [$callers[$row], $callees[$row]] = [$caller, $callee];
                $columns->add($side, $row, $call);
            }
        }
        return ['caller' => $callers, 'callee' => $callees] + $columns->toData(count($rows));
    }

    /**
     * The tree; in a comparison, with the stacks of both profiles.
     *
     * @return array{list<int>, list<int>, Columns} each node's parent, function and figures
     */
    private function nodes(): array
    {
        $columns = new Columns($this->keys, $this->isDiff);
        $functionCount = count($this->ids);
        $rows = $parents = $functions = [];
        foreach ($this->sides as $side => $figures) {
            $rowOfNode = [];
            foreach ($figures->calls->nodes(precise: true) as $node) {
                $parent = $node['parent'] === null ? -1 : (int) $rowOfNode[$node['parent']];
                $function = $this->ids[$node['name']];
                $stack = $parent * $functionCount + $function;
                $row = $this->isDiff ? ($rows[$stack] ??= count($rows)) : $node['id'];
                $rowOfNode[] = $row;
                $parents[$row] = $parent;
                $functions[$row] = $function;
                $columns->add($side, $row, $node);
            }
        }
        return [array_values($parents), array_values($functions), $columns];
    }
}
