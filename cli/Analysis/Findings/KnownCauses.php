<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Claims;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\TimeRule;

/** Finds the rows of Causes in the call tree. Where one lies inside another, the outer one's remedy removes both. */
final class KnownCauses implements TimeRule
{
    public function find(Claims $claims): iterable
    {
        $tree = $claims->tree;
        $names = $claims->figures->names();
        $deliberate = array_flip(self::matching(Causes::DELIBERATE, $names));
        $isWarming = self::matching(Causes::WARMERS, $names) !== [];
        $causes = $removes = $wraps = [];
        foreach (Causes::all() as $row => $cause) {
            $isExcused = $isWarming && $cause->code === Causes::NOT_CACHED;
            $signs = $isExcused ? [] : self::matching($cause->calls ?: $cause->wrappers, $names);
            if ($signs !== []) {
                $causes[$row] = $cause;
                $removes += array_fill_keys(self::matching([...$cause->calls, ...$cause->also], $names), $row);
                $wraps += array_fill_keys(self::matching($cause->wrappers, $names), $row);
            }
        }

        // By node: the outermost node at or above it that goes with all its callees.
        $outermost = $parts = [];
        foreach ($tree->names as $node => $name) {
            $parent = $tree->parents[$node];
            $top = $outermost[$parent] ?? (isset($removes[$name]) || isset($deliberate[$name]) ? $node : null);
            if ($top !== null) {
                $outermost[$node] = $top;
            } elseif (isset($wraps[$name])) {
                $top = $node;
            } elseif (isset($wraps[$tree->names[$parent] ?? '']) && $claims->figures->kind($name) === 'builtin') {
                $top = $parent;
            } else {
                continue;
            }
            $parts[$top][] = $node;
        }

        $groups = [];
        foreach ($parts as $top => $nodes) {
            $row = $removes[$tree->names[$top]] ?? $wraps[$tree->names[$top]] ?? null;
            $time = $claims->take($nodes);
            if ($row !== null) {
                $caller = $causes[$row]->isInCode ? $tree->names[$claims->places->callTo($top, $time)[0]] : '';
                $groups[$row][$caller][$top] = $time;
            }
        }
        foreach ($groups as $row => $byCaller) {
            foreach ($byCaller as $caller => $times) {
                yield from self::finding($claims, $causes[$row], "$caller", $times);
            }
        }
    }

    /**
     * @param non-empty-array<int, int|float> $times by outermost node
     * @return iterable<Finding> none if that much time is normal
     */
    private static function finding(Claims $claims, Cause $cause, string $caller, array $times): iterable
    {
        $node = (int) array_search(max($times), $times, true);
        $name = $claims->tree->names[$node];
        $named = $cause->isInCode ? [$name, $caller] : [$name];
        $isWebOnly = $cause->code === Causes::BLOCKING_CALL;
        $time = array_sum($times) * ($isWebOnly ? $claims->routes->webShare($named) : 1);
        if ($cause->leastUs > 0 && !$claims->isNotable($named, $time, 0, $cause->leastUs)) {
            return;
        }
        $isOne = count(array_unique(array_intersect_key($claims->tree->names, $times))) === 1;
        yield new Finding(
            $cause->code,
            $cause->title,
            [
                "$cause->evidence: {$claims->cost($time)} in ",
                ['name' => $name],
                $isOne ? '' : ' and elsewhere',
                ...$cause->isInCode ? [', under ', ['name' => $caller]] : [],
                '.',
            ],
            ['view' => $isWebOnly ? 'waiting' : 'functions'],
            $time,
            ...$cause->isInCode ? $claims->places->ofCallTo($node, $times[$node]) : [],
            remedy: $cause->remedy,
            topic: rtrim("$cause->title $caller"),
            routes: $claims->routes->where($named, $isWebOnly),
        );
    }

    /**
     * @param list<string> $patterns as Cause has them
     * @param list<string> $names
     * @return array<string>
     */
    private static function matching(array $patterns, array $names): array
    {
        $quoted = array_map(static fn (string $one) => str_replace('\*', '.*', preg_quote($one, '~')), $patterns);
        $matches = $patterns === [] ? [] : preg_grep('~^(?:' . implode('|', $quoted) . ')$~iD', $names);
        return array_intersect_key($names, $matches ?: []);
    }
}
