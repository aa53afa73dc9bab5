<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Finds the loop of an N+1 pattern: the application's nearest function that ran the statement LEAST_REPEATS times or
 * more for each call of its own. As that is a ratio, one slow route among many merged runs still shows.
 */
final class Loops
{
    public const LEAST_REPEATS = 10;
    /** A function that is called more often for each statement does other work too. */
    private const MOST_CALLS_EACH = 1.25;
    /** So does one that runs more statements in each call than a query with its eager loads. */
    private const MOST_STATEMENTS_EACH = 3;
    /** What turns rows into objects, in Eloquent and Doctrine. */
    private const HYDRATORS = '/::(newFromBuilder|hydratePivotRelation|hydrateRowData)$/D';

    /** @var list<int> by node */
    private readonly array $calls;
    /** @var array<int, int> for each node, the nearest above it that was called less often; -1 if there is none */
    private array $rarer = [0 => -1];
    /** @var ?array<int, int> by node, the calls of the statements beneath it */
    private ?array $executions = null;
    /** @var array<int, array<int, int|float>> sumRepeatedWork(), by its argument */
    private array $repeatedWork = [];
    private readonly Tree $tree;

    /** @param array<int, int> $above as CallSites has it, callees first */
    public function __construct(private readonly Figures $figures, private readonly array $above)
    {
        $this->tree = $tree = $figures->tree();
        $this->calls = array_map(intval(...), $tree->inclusive(Metric::CALLS));
        foreach (array_reverse($above, true) as $node => $parent) {
            while ($parent >= 0 && $this->calls[$parent] >= $this->calls[$node]) {
                $parent = $this->rarer[$parent];
            }
            $this->rarer[$node] = $parent;
        }
    }

    /**
     * Sums the statement's calls up the tree, callees first, until each reaches its loop. No node is visited twice.
     *
     * @param list<int> $nodes those of one statement from one function; recursion makes many
     * @return array<array{ct: int, wt: int|float}> by the name of the function that holds the loop
     */
    public function around(array $nodes): array
    {
        $times = $this->tree->inclusive(Metric::WALL);
        $left = array_sum(array_map(fn (int $node) => $this->calls[$node], $nodes));
        $queue = new \SplMaxHeap();
        // By node: all the calls beneath it, and the calls and time of those that have met no loop yet.
        $carried = $loops = [];
        $carry = static function (int $to, int $all, int $calls, int|float $time) use (&$carried, $queue): void {
            if (!isset($carried[$to])) {
                $queue->insert($to);
            }
            [$allBefore, $callsBefore, $timeBefore] = $carried[$to] ?? [0, 0, 0];
            $carried[$to] = [$allBefore + $all, $callsBefore + $calls, $timeBefore + $time];
        };
        foreach ($left >= self::LEAST_REPEATS ? $nodes : [] as $node) {
            $carry($this->above[$node], $this->calls[$node], $this->calls[$node], $times[$node]);
        }

        while ($left > 0 && !$queue->isEmpty()) {
            /** @var int $node */
            $node = $queue->extract();
            [$all, $calls, $time] = $carried[$node];
            unset($carried[$node]);
            if ($all >= self::LEAST_REPEATS * max(1, $this->calls[$node])) {
                $name = $this->tree->names[$node];
                $before = $loops[$name] ?? ['ct' => 0, 'wt' => 0];
                $loops[$name] = ['ct' => $before['ct'] + $calls, 'wt' => $before['wt'] + $time];
                $left -= $calls;
                $calls = $time = 0;
            }
            // Once all the calls have come together, only a function that was called less often can be the loop.
            $next = $queue->isEmpty() ? $this->rarer[$node] : $this->above[$node];
            if ($next >= 0) {
                $carry($next, $all, $calls, $time);
            }
        }
        return array_filter($loops, static fn (array $loop) => $loop['ct'] >= self::LEAST_REPEATS);
    }

    /**
     * The PHP time that goes away with one execution: that of the outermost library function, such as an ORM's
     * `first()`, that runs a statement in about every call. Statements that it runs together share it.
     *
     * @param list<int> $nodes those of one statement
     * @param bool $keepsRows whether another statement will bring the same rows, which must still become objects
     */
    public function workAround(array $nodes, bool $keepsRows): int|float
    {
        [$works, $calls] = [[], 0];
        foreach ($nodes as $node) {
            $outermost = $this->outermost($node);
            $times = $this->repeatedWork[(int) $keepsRows] ??= $this->sumRepeatedWork($keepsRows);
            $works[$node] = $times[$outermost] / max(1, $this->executions[$outermost] ?? 0);
            $calls += $this->calls[$node];
        }
        asort($works);
        // The median, as a long function that happens to run the statement once would decide the mean.
        foreach ($works as $node => $work) {
            if (($calls -= 2 * $this->calls[$node]) <= 0) {
                return $work;
            }
        }
        return 0;
    }

    /** The node of that function, for a statement's node; the statement's own if there is none. */
    public function outermost(int $node): int
    {
        $this->executions ??= $this->sumExecutions();
        $outermost = $node;
        for ($up = $this->tree->parents[$node]; $up > $this->above[$node]; $up = $this->tree->parents[$up]) {
            [$executions, $calls] = [$this->executions[$up], $this->calls[$up]];
            // A file here is a compiled template, which does much else for each row.
            $isFile = $this->figures->kind($this->tree->names[$up]) === 'file';
            if ($isFile || $executions > $calls * self::MOST_STATEMENTS_EACH) {
                break;
            }
            $most = min($executions * self::MOST_CALLS_EACH, $this->calls[$node] * self::MOST_STATEMENTS_EACH);
            $isForEach = $calls >= $this->calls[$node] && $calls <= $most;
            $outermost = $isForEach ? $up : $outermost;
        }
        return $outermost;
    }

    /** @return array<int, int> */
    private function sumExecutions(): array
    {
        $sums = [];
        for ($node = count($this->calls) - 1; $node > 0; $node--) {
            if (isset($this->above[$node]) && $this->figures->isStatement($this->tree->names[$node])) {
                $sums[$node] = $this->calls[$node];
            }
            if (isset($sums[$node])) {
                $sums[$this->tree->parents[$node]] = $sums[$node] + ($sums[$this->tree->parents[$node]] ?? 0);
            }
        }
        return $sums;
    }

    /**
     * Leaves out the statements, and what only the first calls do, such as loading a class. A driver's builtin has its
     * work in the statement's frame, so its own time is that of recording the statement, and is left out too.
     *
     * @return array<int, int|float> by node, the PHP time at and beneath it
     */
    private function sumRepeatedWork(bool $keepsRows): array
    {
        $own = $this->tree->own(Metric::WALL);
        $sums = array_fill(0, count($own), 0);
        for ($node = count($own) - 1; $node > 0; $node--) {
            [$name, $parent] = [$this->tree->names[$node], $this->tree->parents[$node]];
            if ($this->figures->isStatement($name)) {
                $own[$parent] = $this->figures->kind($this->tree->names[$parent]) === 'builtin' ? 0 : $own[$parent];
                $sums[$node] = 0;
                continue;
            }
            $sums[$node] += $own[$node];
            $isOneOff = $this->calls[$node] * self::LEAST_REPEATS <= $this->calls[$parent];
            $stays = $isOneOff || ($keepsRows && preg_match(self::HYDRATORS, $name) === 1);
            $sums[$parent] += $stays ? 0 : $sums[$node];
        }
        return $sums;
    }
}
