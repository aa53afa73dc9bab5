<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Which paths keep more memory, or less, in one profile than in another. Figures are per run.
 *
 * The two trees are compared, and not their lists, since a leak that has just begun may be small beside its container.
 * A path is known by its text, so a value that has gained or lost a second holder does not seem to have moved.
 *
 * @phpstan-type Row array{path: string, before: int|float, after: int|float, change: int|float, objects: int|float}
 * @phpstan-type Place array{
 *     parent: ?string, path: string, kind: string, weight: int, isSingle: bool, length: int,
 *     before: int|float, after: int|float, objects: int|float
 * }
 */
final class HolderChanges
{
    /** A longer path gets its own row with this much of all that changed. */
    private const LEAST_SHARE = 0.05;

    /** @var list<Row> largest change first; with the rows that did not change, they add up to both heaps */
    public readonly array $rows;
    /** @var array{before: int|float, after: int|float, change: int|float} */
    public readonly array $total;
    /** @var array<string, Place> */
    private array $places = [];

    private function __construct(Diff $diff)
    {
        $before = $this->add($diff->before, 'before');
        $after = $this->add($diff->after, 'after');
        $this->total = ['before' => $before, 'after' => $after, 'change' => $after - $before];
        $rows = $this->split();
        usort($rows, static fn (array $a, array $b) => [abs($b['change']), $b['change']]
            <=> [abs($a['change']), $a['change']]);
        $this->rows = $rows;
    }

    /** Null unless both have holders. */
    public static function of(Diff $diff): ?self
    {
        return $diff->before->holders()->rows === [] || $diff->after->holders()->rows === [] ? null : new self($diff);
    }

    /** @param 'before'|'after' $side */
    private function add(Figures $figures, string $side): int|float
    {
        $holders = $figures->holders();
        $runs = $figures->meta['runs'];
        [$bytes, $objects] = [$holders->own('bytes'), $holders->own('objects')];
        $texts = $keys = [];
        foreach ($holders->tree as $id => $branch) {
            $parent = $branch['parent'] ?? -1;
            $texts[$id] = ($texts[$parent] ?? '') . $branch['step'];
            $key = $keys[$id] = "$texts[$id]\0{$branch['owner']}";
            $place = $this->places[$key] ?? ['weight' => -1, 'before' => 0, 'after' => 0, 'objects' => 0];
            $description = [
                'parent' => $keys[$parent] ?? null,
                'path' => $branch['path'],
                'kind' => $branch['kind'],
                'weight' => $branch['bytes'],
                'isSingle' => $branch['values'] <= $runs && $branch['kind'] !== 'elements',
                'length' => strlen($texts[$id]),
            ];
            $place = $branch['bytes'] > $place['weight'] ? $description + $place : $place + $description;
            $place[$side] += $bytes[$id] / $runs;
            $place['objects'] += ($side === 'after' ? 1 : -1) * $objects[$id] / $runs;
            $this->places[$key] = $place;
        }
        return $holders->total / $runs;
    }

    /** @return list<Row> */
    private function split(): array
    {
        $places = $this->places;
        uasort($places, static fn (array $a, array $b) => $b['length'] <=> $a['length']);
        $isProgram = static fn (array $place) => !in_array($place['kind'], ['engine', 'unattributed'], true);
        $changes = array_map(static fn ($it) => abs($it['after'] - $it['before']), array_filter($places, $isProgram));
        $least = array_sum($changes) * self::LEAST_SHARE;
        // By key: what a place's children pass on to it, and the path of its elements if they changed.
        $rows = $below = $elements = [];
        foreach ($places as $key => $place) {
            $parent = $place['parent'];
            $before = $place['before'] + ($below[$key]['before'] ?? 0);
            $after = $place['after'] + ($below[$key]['after'] ?? 0);
            $figures = ['before' => $before, 'after' => $after, 'change' => $change = $after - $before]
                + ['objects' => $place['objects'] + ($below[$key]['objects'] ?? 0)];
            // Only a file that was made by hand has a step without text.
            $isTop = $parent === null || $places[$parent]['length'] >= $place['length'];
            if ($isTop || ($place['isSingle'] && $change != 0 && abs($change) >= $least)) {
                $rows[] = ['path' => $elements[$key] ?? $place['path']] + $figures;
                continue;
            }
            foreach ($figures as $name => $figure) {
                $below[$parent][$name] = $figure + ($below[$parent][$name] ?? 0);
            }
            if ($place['kind'] === 'elements' && $change != 0) {
                $elements[$parent] = $place['path'];
            }
        }
        return array_values(array_filter($rows, static fn (array $row) => $row['change'] != 0));
    }
}
