<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Claims;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Loops;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\TimeRule;
use Xprof\Cli\Analysis\Tree;
use Xprof\Cli\Analysis\Waiting;
use Xprof\Cli\Text\Format;

/**
 * A library function that one loop calls many times, and any function or statement that is costly by itself.
 *
 * How much of that work is needless, no profile can tell. So the saving is the most that there can be.
 */
final class HotSpots implements TimeRule
{
    public const CODE = 'hot_spot';

    /** Of the time of some route. */
    private const LEAST_SELF_SHARE = 0.15;
    private const LEAST_LOOP_SHARE = 0.2;
    /** For each request that has it. */
    private const LEAST_US = 2000;
    /** For each execution. */
    private const SLOW_STATEMENT_US = 5000;
    /** A function only passes its calls on if a callee has this share of its time. */
    private const PASSED_SHARE = 0.9;
    /** By kind or by name. */
    private const REMEDIES = [
        'sql' => 'Read its plan with EXPLAIN, and add the index that it lacks; or cache its result.',
        'http' => 'Cache its response, or send it from a queued job.',
        'in_array' => self::USE_KEYS,
        'array_search' => self::USE_KEYS,
        'array_merge' => 'Append with `$list[] =`, or merge once, after the loop.',
        'array_shift' => 'Step through the array, or use SplQueue: each shift moves all the other items.',
        'builtin' => 'Call it less often or on less data, or cache its result.',
    ];
    private const USE_KEYS = 'Make the values the keys of an array, once, and look them up with isset().';

    private Claims $claims;
    private Figures $figures;
    private Tree $tree;
    /** @var list<int|float> by node */
    private array $calls;
    /** @var array<int, int> by node, the nearest above it that calls it many times for each call of its own */
    private array $loops = [];
    /** @var array<int, int|float> by node, what is unclaimed without waiting, which a busy machine adds anywhere */
    private array $work;
    /** How many times as long the CPU's work took, for other processes. */
    private float $slowdown;

    public function find(Claims $claims): iterable
    {
        [$this->claims, $this->figures, $this->tree] = [$claims, $claims->figures, $claims->tree];
        $this->calls = $calls = $this->tree->inclusive(Metric::CALLS);
        $this->work = $claims->left;
        $this->slowdown = 1 + Waiting::cpuContention($this->figures);
        $statements = array_flip(array_filter($this->figures->names(), $this->figures->isStatement(...)));
        foreach ($this->figures->has(Metric::CPU) ? $this->tree->own(Metric::CPU) : [] as $node => $cpu) {
            if ($cpu < $this->work[$node] && !isset($statements[$this->tree->names[$node]])) {
                $this->work[$node] = $cpu;
            }
        }
        foreach ($this->figures->countsCalls() ? $this->tree->parents : [] as $node => $parent) {
            foreach ($node === 0 ? [] : [$parent, $this->loops[$parent] ?? $parent] as $loop) {
                if ($calls[$node] >= Loops::LEAST_REPEATS * max(1, $calls[$loop])) {
                    $this->loops[$node] ??= $loop;
                }
            }
        }
        yield from $this->repeated();
        yield from $this->costly();
    }

    /**
     * Only what most of the calls do counts, since a dispatcher calls something else each time. Nor does the user's
     * code beneath it. What renders templates is left out, as to make each row of a page is no fault.
     *
     * @return iterable<Finding>
     */
    private function repeated(): iterable
    {
        [$tree, $figures] = [$this->tree, $this->figures];
        $isLibrary = array_flip(array_filter(
            $figures->knowsFiles() ? $figures->names() : [],
            static fn (string $name) => $figures->isLibrary($name) || $figures->isStatement($name),
        ));
        $heads = $groups = $renderers = [];
        foreach ($tree->names as $node => $name) {
            $head = $heads[$tree->parents[$node]] ?? null;
            if (!isset($isLibrary[$name])) {
                $renderers += $head !== null && $figures->kind($name) === 'view' ? [$tree->names[$head] => true] : [];
                continue;
            } elseif ($head !== null && $this->calls[$node] * 2 >= $this->calls[$head]) {
                $heads[$node] = $head;
            } elseif (isset($this->loops[$node]) && $figures->kind($name) === 'function') {
                $heads[$node] = $head = $node;
            } else {
                continue;
            }
            $groups[$tree->names[$head] . "\0" . $tree->names[$this->loops[$head]]][] = $node;
        }
        foreach ($groups as $nodes) {
            $named = [$tree->names[$nodes[0]], $tree->names[$this->loops[$nodes[0]]]];
            if (!isset($renderers[$named[0]]) && $this->isNotable($named, $nodes, self::LEAST_LOOP_SHARE)) {
                yield $this->ofLoop($nodes, $heads);
            }
        }
    }

    /**
     * @param non-empty-list<int> $nodes all that goes with the calls, parents first
     * @param array<int, int> $heads by node, that of the call
     */
    private function ofLoop(array $nodes, array $heads): Finding
    {
        $tree = $this->tree;
        $times = $byHead = [];
        $saving = $calls = 0;
        foreach (array_reverse($nodes) as $node) {
            $times[$node] = ($times[$node] ?? 0) + $this->claims->take([$node]);
            $this->work[$node] = 0;
            if ($heads[$node] !== $node) {
                $times[$tree->parents[$node]] = ($times[$tree->parents[$node]] ?? 0) + $times[$node];
            } else {
                $byHead[$node] = $times[$node];
                $calls += $this->calls[$node];
                $saving += $times[$node] * (1 - $this->calls[$this->loops[$node]] / $this->calls[$node]);
            }
        }
        $culprit = $head = (int) array_search(max([0, ...$byHead]), $byHead);
        $isOwnCall = $this->figures->isOwn($tree->names[$tree->parents[$head]]);
        foreach ($isOwnCall ? [] : $nodes as $node) {
            $isPassedOn = $tree->parents[$node] === $culprit && $times[$node] >= $times[$head] * self::PASSED_SHARE;
            if ($isPassedOn && $this->figures->kind($tree->names[$node]) === 'function') {
                $culprit = $node;
            }
        }
        $calls *= $this->calls[$culprit] / $this->calls[$head];
        $remedy = 'If the calls repeat each other, make one, before the loop. If each is for another item, cache the '
            . 'results from one request to the next.';
        $loop = $this->loops[$head];
        // The line that starts a framework is no place for a loop inside it.
        $part = $this->figures->isOwn($tree->names[$loop]) ? $times[$head] : 0;
        return $this->finding($culprit, $part, array_sum($byHead), $calls, $saving, $remedy, $loop);
    }

    /** @return iterable<Finding> */
    private function costly(): iterable
    {
        [$tree, $figures, $places] = [$this->tree, $this->figures, $this->claims->places];
        $byName = [];
        foreach (array_filter($this->work) as $node => $_) {
            $byName[$tree->names[$node]][] = $node;
        }
        foreach ($byName as $name => $all) {
            $kind = (string) $figures->kind("$name");
            $isCandidate = $this->isNotable(["$name"], $all, self::LEAST_SELF_SHARE) && match ($kind) {
                'function', 'builtin', 'file', 'view' => true,
                'sql', 'http' => $this->isSlowStatement("$name"),
                default => false,
            };
            if (!$isCandidate) {
                continue;
            }
            $byCaller = [];
            foreach ($all as $node) {
                $caller = $this->isChanged("$name") ? $node : $places->callTo($node, $this->work[$node])[0];
                $byCaller[$tree->names[$caller]][] = $node;
            }
            foreach ($byCaller as $caller => $nodes) {
                if ($this->isNotable(["$name", "$caller"], $nodes, self::LEAST_SELF_SHARE)) {
                    yield $this->ofSelf($nodes);
                }
            }
        }
    }

    /** @param non-empty-list<int> $nodes of one function */
    private function ofSelf(array $nodes): Finding
    {
        $times = array_intersect_key($this->claims->left, array_flip($nodes));
        $node = (int) array_search(max([0, ...$times]), $times);
        $name = $this->tree->names[$node];
        $remedy = self::REMEDIES[$name] ?? self::REMEDIES[$this->figures->kind($name)] ?? match (true) {
            !$this->isChanged($name) => self::REMEDIES['builtin'],
            $this->figures->meta['sampled'] => 'Do less on this line, or cache the result.',
            default => 'Do less in it, or cache its result. `xprof run --flags sample` finds the slow line.',
        };
        $calls = array_sum(array_intersect_key($this->calls, $times));
        $time = $this->claims->take($nodes);
        return $this->finding($node, $times[$node], $time, $calls, $time, $remedy, $this->loops[$node] ?? null);
    }

    /** @param int|float $part what Places::callTo() goes by */
    private function finding(
        int $node,
        int|float $part,
        int|float $time,
        int|float $calls,
        int|float $saving,
        string $remedy,
        ?int $loop,
    ): Finding {
        [$names, $places] = [$this->tree->names, $this->claims->places];
        $isChanged = $this->isChanged($names[$node]);
        $caller = $isChanged ? $node : $places->callTo($node, $part)[0];
        // A loop in a template is in its compiled file, whose name tells nothing.
        if ($loop !== null && $loop > $caller && $this->figures->kind($names[$loop]) === 'file') {
            $loop = $this->figures->kind($names[$caller]) === 'view' ? $caller : $loop;
        }
        return new Finding(
            self::CODE,
            $this->figures->isStatement($names[$node]) ? 'Slow statement' : 'Hot spot',
            [
                ['name' => $names[$node]],
                " took {$this->claims->cost($time)}" . ($isChanged ? ' by itself' : '')
                    . ($this->figures->countsCalls() ? ' in ' . Format::counted((int) round($calls), 'call') : ''),
                ...$caller === $node || $caller === $loop ? [] : [' under ', ['name' => $names[$caller]]],
                ...$loop === null ? [] : [', from a loop in ', ['name' => $names[$loop]]],
                '.',
            ],
            ['view' => 'flame'],
            $saving,
            ...$isChanged ? $places->ofCode($names[$node]) : $places->ofCallTo($node, $part),
            remedy: $remedy,
            topic: "$names[$node] $names[$caller]",
        );
    }

    /** Whether the change is to the function itself, rather than to a call of it. */
    private function isChanged(string $name): bool
    {
        return $this->figures->isOwn($name)
            || ($this->figures->kind($name) === 'function' && !$this->figures->knowsFiles());
    }

    /** Many quick ones are an N+1 or its cure, and concurrent requests are the cure for those in series. */
    private function isSlowStatement(string $name): bool
    {
        $row = array_column($this->figures->statements()->costliest, null, 'name')[$name];
        return !$row['isConcurrent'] && $row['ct'] > 0 && $row['wt'] >= self::SLOW_STATEMENT_US * $row['ct'];
    }

    /**
     * @param list<string> $names
     * @param list<int> $nodes
     */
    private function isNotable(array $names, array $nodes, float $share): bool
    {
        $work = 0;
        foreach ($nodes as $node) {
            $work += $this->work[$node];
        }
        $slowdown = $this->figures->isStatement($names[0]) ? 1 : $this->slowdown;
        return $work * $slowdown >= $this->figures->total(Metric::WALL) * Finding::LEAST_SHARE
            && $this->claims->isNotable($names, $work, $share / $slowdown, self::LEAST_US);
    }
}
