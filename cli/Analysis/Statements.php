<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** The `sql::…` and `http::…` frames. Both lists are empty for a profile without any. */
final class Statements
{
    /** How many times for each call of a function make a pattern. */
    public const LEAST_REPEATS = 10;

    /**
     * Longest first. `caller` is the application's function from which it took longest, if the tree has it.
     *
     * @return list<array{name: string, ct: int, wt: int, caller: ?string}>
     */
    public static function costliest(Figures $figures): array
    {
        $names = array_filter($figures->names(), Figures::isStatement(...));
        if ($names === []) {
            return [];
        }
        $nodes = self::nodes($figures);
        $tree = $figures->tree();
        $times = [];
        foreach (self::places($tree, $nodes, self::framesAbove($figures, $nodes)) as $node => $place) {
            $name = $nodes[$node];
            $times[$name][$place] = ($times[$name][$place] ?? 0) + $tree->inclusive(Metric::Wall)[$node];
        }
        $callers = array_map(static fn (array $places) => (string) array_search(max($places), $places, true), $times);
        $rows = array_map(static fn (string $name) => [
            'name' => $name,
            'ct' => $figures->value($name, 'ct'),
            'wt' => $figures->value($name, 'wt'),
            'caller' => $callers[$name] ?? null,
        ], $names);
        return self::longestFirst($rows);
    }

    /**
     * The N+1 patterns, longest first: one statement, run many times from one place.
     *
     * `caller` is that place, one of the application's functions. `loop` is the one to blame: the application's
     * nearest that ran the statement LEAST_REPEATS times or more for each call of its own. As that is a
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
        $above = self::framesAbove($figures, $nodes);
        $places = self::places($tree, $nodes, $above);
        $groups = [];
        foreach ($nodes as $node => $name) {
            $groups["$name\0$places[$node]"][$node] = $above[$node];
        }

        $rows = [];
        foreach ($groups as $group => $frames) {
            foreach (self::loops($tree, $frames) as $node => $loop) {
                $key = "$group\0" . $tree->names[$loop];
                $rows[$key] = [
                    'name' => $tree->names[$node],
                    'ct' => $tree->inclusive(Metric::Calls)[$node] + ($rows[$key]['ct'] ?? 0),
                    'wt' => $tree->inclusive(Metric::Wall)[$node] + ($rows[$key]['wt'] ?? 0),
                    'caller' => $places[$node],
                    'loop' => $tree->names[$loop],
                ];
            }
        }
        return self::longestFirst(array_filter($rows, static fn (array $row) => $row['ct'] >= self::LEAST_REPEATS));
    }

    /**
     * @param array<int, string> $nodes
     * @return array<int, list<int>> for each, the application's nodes above it, from the nearest to `main()`
     */
    private static function framesAbove(Figures $figures, array $nodes): array
    {
        $tree = $figures->tree();
        $application = $tree->nearest($figures->isApplication(...));
        $above = [];
        foreach ($nodes as $node => $_) {
            $above[$node] = [];
            for ($frame = $node; $frame > 0;) {
                $above[$node][] = $frame = $application[$tree->parents[$frame]];
            }
        }
        return $above;
    }

    /**
     * Where each statement comes from: the application's nearest function, other than a wrapper that runs whatever it
     * is given. A wrapper shows in that it runs at least twice as many distinct statements in all as it does here.
     *
     * @param array<int, string> $nodes
     * @param array<int, list<int>> $above
     * @return array<int, string> a function's name by node
     */
    private static function places(Tree $tree, array $nodes, array $above): array
    {
        $here = $inAll = $places = [];
        foreach ($nodes as $node => $name) {
            foreach ($above[$node] as $frame) {
                $here[$frame][$name] = $inAll[$tree->names[$frame]][$name] = true;
            }
        }
        foreach ($above as $node => $frames) {
            foreach ($frames as $frame) {
                $places[$node] = $tree->names[$frame];
                if (count($inAll[$tree->names[$frame]]) < 2 * count($here[$frame])) {
                    break;
                }
            }
        }
        return $places;
    }

    /**
     * @param array<int, list<int>> $above for the nodes of one statement from one place; recursion makes many
     * @return array<int, int> for those that are in a loop, the node that holds it
     */
    private static function loops(Tree $tree, array $above): array
    {
        $calls = $tree->inclusive(Metric::Calls);
        $beneath = $loops = [];
        foreach ($above as $node => $frames) {
            foreach ($frames as $frame) {
                $beneath[$frame] = ($beneath[$frame] ?? 0) + $calls[$node];
            }
        }
        foreach ($above as $node => $frames) {
            foreach ($frames as $frame) {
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
