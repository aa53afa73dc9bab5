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
    private readonly Figures $figures;

    public function __construct(Figures $figures)
    {
        $this->figures = $figures->all();
        $this->tree = iterator_to_array($figures->profile->holderTree());
        $rows = $figures->profile->holders();
        $allocators = $this->allocators(array_column($rows, 'bytes', 'id'));
        $this->rows = array_map(static fn ($row) => $row + ['allocated_by' => $allocators[$row['id']] ?? null], $rows);
        $this->total = array_sum(array_column($rows, 'bytes'));
    }

    /**
     * The program's values, largest first. A busy program always has some garbage that the next collection will free,
     * so that comes last unless it is most of them.
     *
     * @return list<Row>
     */
    public function ofProgram(): array
    {
        $rows = array_filter($this->rows, static fn (array $row) => !in_array($row['kind'], self::OVERHEAD, true));
        $half = array_sum(array_column($rows, 'bytes')) / 2;
        $garbage = array_filter($rows, static fn (array $row) => $row['kind'] === 'cycles' && $row['bytes'] <= $half);
        return [...array_diff_key($rows, $garbage), ...$garbage];
    }

    /**
     * The program's largest row, unless PHP's own memory is most of the heap, as in an endless recursion.
     *
     * @return ?Row null if there is none, or most of the heap is unattributed
     */
    public function largest(): ?array
    {
        $first = $this->rows[0] ?? null;
        if ($first !== null && $first['bytes'] > $this->total / 2) {
            return $first['kind'] === 'unattributed' ? null : $first;
        }
        return $this->ofProgram()[0] ?? null;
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

    /** The function that answers for allocating most of a branch's own values; null without the heap flag. */
    public function allocatorOf(int $id): ?string
    {
        $node = $this->tree[$id]['allocator'];
        return $node === null ? null : $this->figures->tree()->names[$this->figures->blame()->nodes[$node]];
    }

    /**
     * @param array<int, int> $sizes of the rows, by id
     * @return array<int, string> by id, where one function answers for more than half
     */
    private function allocators(array $sizes): array
    {
        $rowOf = $bytes = $allocators = [];
        foreach ($this->own('bytes') as $id => $own) {
            $row = $rowOf[$id] = isset($sizes[$id]) ? $id : $rowOf[$this->tree[$id]['parent'] ?? -1] ?? -1;
            $name = $this->allocatorOf($id);
            if ($name !== null && isset($sizes[$row])) {
                $bytes[$row][$name] = $own + ($bytes[$row][$name] ?? 0);
                if ($bytes[$row][$name] > $sizes[$row] / 2) {
                    $allocators[$row] = $name;
                }
            }
        }
        return $allocators;
    }
}
