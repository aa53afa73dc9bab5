<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\HolderChanges;
use Xprof\Cli\Text\Text;

/** What keeps the memory, as viewer/views/holders.js describes it. Figures are per run. */
final class HoldersData
{
    private const ROWS = 200;

    /**
     * @param array<int> $ids by name
     * @return ?array<string, mixed> null without holders
     */
    public static function of(Figures $figures, array $ids): ?array
    {
        $holders = $figures->holders();
        $runs = $figures->meta['runs'];
        $idOf = static fn (?string $name) => $name === null ? null : $ids[$name];
        $rows = array_map(static fn (array $row) => [
            'id' => $row['id'],
            'path' => Text::clean($row['path'] . ($row['rest'] ? ' (the rest)' : '')),
            'bytes' => $row['bytes'] / $runs,
            'objects' => $row['objects'] / $runs,
            'allocator' => $idOf($row['allocated_by']),
        ], array_slice($holders->ofProgram(), 0, self::ROWS));
        $allocators = $holders->allocatorsInTree();
        $tree = array_map(static fn (array $branch) => [
            $branch['parent'],
            $branch['kind'] === 'shared',
            ...array_map(static fn (string $key) => Text::clean("$branch[$key]"), ['step', 'type', 'owner', 'also']),
            ...array_map(static fn (string $key) => $branch[$key] / $runs, ['bytes', 'objects', 'values']),
            $idOf($allocators[$branch['id']] ?? null),
        ], array_values($holders->tree));
        return $tree === [] ? null : ['total' => $holders->total / $runs, 'rows' => $rows, 'tree' => $tree];
    }

    /** @return ?array<string, mixed> null unless both have holders */
    public static function changes(Diff $diff): ?array
    {
        $changes = HolderChanges::of($diff);
        return $changes === null ? null : $changes->total + [
            'changes' => array_map(static fn ($row) => ['path' => Text::clean($row['path'])] + $row, $changes->rows),
        ];
    }
}
