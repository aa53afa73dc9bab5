<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

/** The figures of a table of the page, an array for each key. A comparison has them twice: `now`, and `was`. */
final class Columns
{
    /** @var array<string, array<string, array<int, int|float>>> by side, key and row */
    private array $values = [];

    /** @param list<string> $keys */
    public function __construct(private readonly array $keys, bool $isDiff)
    {
        foreach ($isDiff ? ['now', 'was'] : ['now'] as $side) {
            $this->values[$side] = array_fill_keys($keys, []);
        }
    }

    /**
     * @param 'now'|'was' $side
     * @param array<string, mixed> $figures a key that is missing counts as 0
     */
    public function add(string $side, int $row, array $figures): void
    {
        $columns = &$this->values[$side];
        foreach ($this->keys as $key) {
            $figure = $figures[$key] ?? 0;
            $columns[$key][$row] = ($columns[$key][$row] ?? 0) + (is_int($figure) || is_float($figure) ? $figure : 0);
        }
    }

    /** @return array<int, int|float> by row; those that the side lacks are missing */
    public function of(string $side, string $key): array
    {
        return $this->values[$side][$key];
    }

    /** @return array<string, mixed> both sides, with 0 for the rows that a side lacks */
    public function toData(int $rows): array
    {
        $zeros = array_fill(0, $rows, 0);
        $complete = static fn (array $column) => array_replace($zeros, $column);
        return array_map(static fn (array $side) => array_map($complete, $side), $this->values) + ['was' => null];
    }
}
