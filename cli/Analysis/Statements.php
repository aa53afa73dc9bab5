<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** The `sql::…` and `http::…` frames. Both lists are empty for a profile without any. */
final class Statements
{
    /** How many times for each call of a function make a pattern. */
    public const LEAST_REPEATS = 10;

    /**
     * Longest first. `caller` is the application's function from which it took longest.
     *
     * @return list<array{name: string, ct: int, wt: int, caller: ?string}>
     */
    public static function costliest(Figures $figures): array
    {
        $nodes = self::nodes($figures);
        if ($nodes === []) {
            return [];
        }
        $tree = $figures->tree();
        $times = array_intersect_key($tree->inclusive(Metric::Wall), $nodes);
        $callers = [];
        foreach ($tree->blame($times, $figures->isApplication(...)) as $row) {
            $callers[$row['name']] ??= $row['caller'];
        }
        $rows = array_map(static fn (string $name) => [
            'name' => $name,
            'ct' => $figures->value($name, 'ct'),
            'wt' => $figures->value($name, 'wt'),
            'caller' => $callers[$name] ?? null,
        ], array_unique($nodes));
        return self::longestFirst($rows);
    }

    /**
     * The N+1 patterns, longest first: one statement, run many times from one place.
     *
     * `caller` is that place: the application's function nearest to the statement. `loop` is the one to blame: the
     * nearest at or above it that ran the statement LEAST_REPEATS times or more for each call of its own. As that is a
     * ratio, one slow route among many merged runs still shows.
     *
     * @return list<array{name: string, ct: int, wt: int, caller: string, loop: string}>
     */
    public static function repeated(Figures $figures): array
    {
        $nodes = self::nodes($figures);
        if ($nodes === []) {
            return [];
        }
        $tree = $figures->tree();
        $application = $tree->nearest($figures->isApplication(...));
        $places = [];
        foreach ($nodes as $node => $name) {
            $places["$name\0" . $tree->names[$application[$node]]][] = $node;
        }

        $rows = [];
        foreach ($places as $place => $placeNodes) {
            foreach (self::loops($tree, $application, $placeNodes) as $node => $loop) {
                $key = "$place\0" . $tree->names[$loop];
                $rows[$key] = [
                    'name' => $tree->names[$node],
                    'ct' => $tree->inclusive(Metric::Calls)[$node] + ($rows[$key]['ct'] ?? 0),
                    'wt' => $tree->inclusive(Metric::Wall)[$node] + ($rows[$key]['wt'] ?? 0),
                    'caller' => $tree->names[$application[$node]],
                    'loop' => $tree->names[$loop],
                ];
            }
        }
        return self::longestFirst(array_filter($rows, static fn (array $row) => $row['ct'] >= self::LEAST_REPEATS));
    }

    /**
     * @param list<int> $application by node, the nearest of the application's
     * @param list<int> $nodes those of one statement from one place; recursion spreads them over many
     * @return array<int, int> for those that are in a loop, the node that holds it
     */
    private static function loops(Tree $tree, array $application, array $nodes): array
    {
        $calls = $tree->inclusive(Metric::Calls);
        $above = static fn (int $node) => $application[$tree->parents[$node]] ?? null;
        $beneath = $loops = [];
        foreach ($nodes as $node) {
            for ($frame = $above($node); $frame !== null; $frame = $above($frame)) {
                $beneath[$frame] = ($beneath[$frame] ?? 0) + $calls[$node];
            }
        }
        foreach ($nodes as $node) {
            for ($frame = $above($node); $frame !== null; $frame = $above($frame)) {
                if ($beneath[$frame] >= self::LEAST_REPEATS * max(1, $calls[$frame])) {
                    $loops[$node] = $frame;
                    break;
                }
            }
        }
        return $loops;
    }

    /** @return array<int, string> the statements' names by node; the tree is read only if there are any */
    private static function nodes(Figures $figures): array
    {
        $names = array_filter($figures->names(), Figures::isStatement(...));
        return $names === [] ? [] : array_filter($figures->tree()->names, Figures::isStatement(...));
    }

    /**
     * @template Row of array{wt: int}
     * @param array<Row> $rows
     * @return list<Row>
     */
    private static function longestFirst(array $rows): array
    {
        usort($rows, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        return $rows;
    }
}
