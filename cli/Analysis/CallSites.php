<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Which of the application's functions each statement comes from: the nearest above it that is not a wrapper.
 *
 * A wrapper, such as `Db::query($sql)`, runs whatever it is given. It is recognised by running at least twice as many
 * distinct statements in the whole profile as it does in this call stack.
 */
final class CallSites
{
    /** @var array<int, int> for each statement's node, and each application node above one, the next such node up */
    public readonly array $above;
    private readonly Tree $tree;
    /** @var array<int, string> the statements' names by node */
    private readonly array $statements;
    /** @var array<list<int>> the nodes of `$above` by function */
    private array $nodesOf = [];
    /** @var array<int, list<int>> the reverse of `$above` */
    private array $below = [];
    /** @var array<int, int> the number of distinct statements beneath each node */
    private array $distinctByNode = [];
    /** @var array<int> the same beneath all the nodes of a function, once asked for */
    private array $distinctByFunction = [];
    /** @var array<int, int> for a node that has been looked at, the nearest at or above it that is no wrapper */
    private array $sites = [0 => 0];

    public function __construct(Figures $figures)
    {
        $this->tree = $tree = $figures->tree();
        $this->statements = array_filter($tree->names, $figures->isStatement(...));
        $application = $figures->blame()->nodes;
        $above = [];
        foreach ($this->statements as $node => $_) {
            for (; $node > 0 && !isset($above[$node]); $node = $above[$node]) {
                $above[$node] = $application[$tree->parents[$node]];
                $this->below[$above[$node]][] = $node;
                $this->nodesOf[$tree->names[$node]][] = $node;
            }
        }
        krsort($above);
        $this->above = $above;
        $this->countDistinct();
    }

    /** @return array<list<int>> the statement's nodes, by the name of the function that they come from */
    public function of(string $statement): array
    {
        $nodes = [];
        foreach ($this->nodesOf[$statement] ?? [] as $node) {
            $nodes[$this->tree->names[$this->site($this->above[$node])]][] = $node;
        }
        return $nodes;
    }

    private function site(int $node): int
    {
        $wrappers = [];
        for (; !isset($this->sites[$node]) && $this->isWrapper($node); $node = $this->above[$node]) {
            $wrappers[] = $node;
        }
        $site = $this->sites[$node] ??= $node;
        foreach ($wrappers as $wrapper) {
            $this->sites[$wrapper] = $site;
        }
        return $site;
    }

    private function isWrapper(int $node): bool
    {
        $name = $this->tree->names[$node];
        return count($this->nodesOf[$name]) > 1
            && ($this->distinctByFunction[$name] ??= $this->distinctBeneath($this->nodesOf[$name]))
                >= 2 * $this->distinctByNode[$node];
    }

    /** Callees first. The smaller set is always merged into the larger, so deep recursion takes n log n steps. */
    private function countDistinct(): void
    {
        $sets = [];
        foreach ($this->above as $node => $parent) {
            $smaller = $sets[$node] ?? [];
            $larger = $sets[$parent] ?? [];
            unset($sets[$node], $sets[$parent]);
            if (isset($this->statements[$node])) {
                $smaller[$this->statements[$node]] = true;
            }
            $this->distinctByNode[$node] = count($smaller);
            if (count($smaller) > count($larger)) {
                [$smaller, $larger] = [$larger, $smaller];
            }
            $larger += $smaller;
            $sets[$parent] = $larger;
        }
    }

    /** @param list<int> $nodes */
    private function distinctBeneath(array $nodes): int
    {
        $seen = [];
        while (($node = array_pop($nodes)) !== null) {
            if (!isset($seen[$node])) {
                $seen[$node] = $this->statements[$node] ?? '';
                array_push($nodes, ...$this->below[$node] ?? []);
            }
        }
        return count(array_flip(array_filter($seen)));
    }
}
