<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * What keeps the memory alive. Figures are sums over all runs.
 *
 * @phpstan-type Row array{
 *     path: string, bytes: int, objects: int, kind: string, rest: bool, mostly: string, type: ?string, values: int,
 *     owner: ?string, also: ?string, id: int, allocated_by: ?string
 * }
 * @phpstan-type Branch array{
 *     id: int, parent: ?int, kind: string, step: string, path: string, bytes: int, objects: int, values: int,
 *     type: ?string, owner: ?string, also: ?string, allocator: ?int
 * }
 */
final class Holders
{
    /** The kinds of rows that no change to one variable would free. */
    private const OVERHEAD = ['engine', 'others', 'unattributed'];

    /** @var list<Row> as Profile::holders(), each with the function that answers for allocating most of it */
    public readonly array $rows;
    /** @var array<int, Branch> as Profile::holderTree() */
    public readonly array $tree;
    public readonly int $total;

    public function __construct(private readonly Figures $figures)
    {
        $this->tree = iterator_to_array($figures->profile->holderTree());
        $rows = $figures->profile->holders();
        $allocators = $this->allocators(array_column($rows, 'id', 'id'));
        $this->rows = array_map(static fn ($row) => $row + ['allocated_by' => $allocators[$row['id']] ?? null], $rows);
        $this->total = array_sum(array_column($rows, 'bytes'));
    }

    /** @return list<Row> the program's values, largest first */
    public function ofProgram(): array
    {
        $isProgram = static fn (array $row) => !in_array($row['kind'], self::OVERHEAD, true);
        return array_values(array_filter($this->rows, $isProgram));
    }

    /**
     * The program's largest row, unless PHP's own memory is most of the heap, as in an endless recursion. A busy
     * program always has some garbage that the next collection will free, so that counts only if it is most of it.
     *
     * @return ?Row null if there is none, or most of the heap is unattributed
     */
    public function largest(): ?array
    {
        $first = $this->rows[0] ?? null;
        if ($first !== null && $first['bytes'] > $this->total / 2) {
            return $first['kind'] === 'unattributed' ? null : $first;
        }
        $rows = $this->ofProgram();
        $half = array_sum(array_column($rows, 'bytes')) / 2;
        $counts = static fn (array $row) => $row['kind'] !== 'cycles' || $row['bytes'] > $half;
        return array_values(array_filter($rows, $counts))[0] ?? null;
    }

    /**
     * @param 'bytes'|'objects' $key
     * @return array<int, int> each branch's figure without its children's
     */
    public function own(string $key): array
    {
        $own = array_column($this->tree, $key);
        foreach ($this->tree as $branch) {
            if ($branch['parent'] !== null) {
                $own[$branch['parent']] -= $branch[$key];
            }
        }
        return $own;
    }

    /**
     * Who allocated most of what each branch keeps. Where a row is only the rest of its branch and has another
     * allocator, the branch names none, and leaves that to its children.
     *
     * @return array<int, string> by id; none without the heap flag
     */
    public function allocatorsInTree(): array
    {
        $ofRows = array_column($this->rows, 'allocated_by', 'id');
        $agrees = static fn (string $name, int $id) => ($ofRows[$id] ?? $name) === $name;
        return array_filter($this->allocators([]), $agrees, ARRAY_FILTER_USE_BOTH);
    }

    /**
     * @param array<int, int> $apart by id, the branches that do not count for their parents
     * @return array<int, string> by id, where one function answers for more than half of a branch and its children
     */
    private function allocators(array $apart): array
    {
        $sizes = $this->own('bytes');
        $bytes = $allocators = [];
        foreach (array_reverse($this->tree, true) as $id => ['parent' => $parent, 'allocator' => $node]) {
            $byName = $bytes[$id]['names'] ?? [];
            $size = $sizes[$id] + ($bytes[$id]['size'] ?? 0);
            unset($bytes[$id]);
            if ($node !== null) {
                $name = $this->figures->tree()->names[$this->figures->blame()->nodes[$node]];
                $byName[$name] = $sizes[$id] + ($byName[$name] ?? 0);
            }
            $above = isset($apart[$id]) ? -1 : $parent ?? -1;
            $bytes[$above]['size'] = $size + ($bytes[$above]['size'] ?? 0);
            foreach ($byName as $name => $part) {
                $bytes[$above]['names'][$name] = $part + ($bytes[$above]['names'][$name] ?? 0);
                if ($part > $size / 2) {
                    $allocators[$id] = "$name";
                }
            }
        }
        return $allocators;
    }
}
