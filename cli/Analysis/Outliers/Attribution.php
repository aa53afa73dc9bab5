<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Tree;

/**
 * Divides the extra wall time of slow runs among the functions that cause it. Each microsecond goes to one function, so
 * a caller gets none of what its callee explains.
 *
 * - Where the user's own function is called more often, and its caller is not, it takes all that happens beneath it.
 *   It passes that on to an own function that only slow runs call, if nearly all of the time is in there.
 * - Where the function that is called more often is a library's, or a helper that is mostly called from elsewhere, the
 *   time goes to the own code that calls it.
 * - Any other PHP function keeps its self time. That of a builtin or a statement goes where Blame puts it.
 */
final class Attribution
{
    /** A function is called "more often" from this many times its typical calls on. */
    public const MORE_OFTEN = 1.5;
    private const NEARLY_ALL = 0.8;

    private readonly Tree $tree;
    /** @var list<int> by node: the node of own code that Blame attributes it to */
    private readonly array $blamed;
    /** @var array<int, float> by node, per run: the extra time with callees */
    private array $extra = [];
    /** @var array<int, float> likewise, without callees */
    private array $selfExtra = [];
    /** @var array<int, float> likewise, with only the builtins that it calls */
    private array $localExtra = [];
    /** @var array<int, int|float> for each node that slow runs call more often, its calls in all typical runs */
    private array $busier = [];

    public function __construct(private readonly Figures $typical, private readonly Figures $slow)
    {
        $this->tree = $slow->tree();
        $this->blamed = $slow->blame()->nodes;
        $this->compareNodes();
    }

    /**
     * @return array<array{time: float, in: array<float>, from: array<float>}> by name: the microseconds per slow run
     *     that it explains, and those by the function that spends them, and by the own code that called it
     */
    public function causes(): array
    {
        $names = $this->tree->names;
        $in = $from = [];
        foreach ($this->causeOfEachNode() as $node => $cause) {
            [$name, $time] = [$names[$cause], $this->selfExtra[$node]];
            $in[$name][$names[$node]] = ($in[$name][$names[$node]] ?? 0.0) + $time;
            if ($cause > 0) {
                $caller = $names[$this->blamed[$this->tree->parents[$cause]]];
                $from[$name][$caller] = ($from[$name][$caller] ?? 0.0) + $time;
            }
        }
        $causes = [];
        foreach ($in as $name => $times) {
            $causes[$name] = ['time' => array_sum($times), 'in' => $times, 'from' => $from[$name] ?? []];
        }
        return $causes;
    }

    /** Stacks that only typical runs have count against the self time of their caller. */
    private function compareNodes(): void
    {
        $other = $this->typical->tree();
        $children = [];
        foreach ($other->parents as $node => $parent) {
            $children["$parent {$other->names[$node]}"] = $node;
        }
        [$timesWas, $callsWas] = [$other->inclusive(Metric::WALL), $other->inclusive(Metric::CALLS)];
        [$times, $calls] = [$this->tree->inclusive(Metric::WALL), $this->tree->inclusive(Metric::CALLS)];
        [$runsWas, $runs] = [(float) $this->typical->meta['runs'], (float) $this->slow->meta['runs']];
        $countsCalls = $this->slow->countsCalls();
        // For each node, the one with the same stack in the typical runs, or -2.
        $matches = [-1 => -1];
        foreach ($this->tree->parents as $node => $parent) {
            $name = $this->tree->names[$node];
            $matches[$node] = $match = $children["$matches[$parent] $name"] ?? -2;
            $extra = $times[$node] / $runs - ($timesWas[$match] ?? 0) / $runsWas;
            $this->extra[$node] = $this->selfExtra[$node] = $this->localExtra[$node] = $extra;
            if ($parent < 0) {
                continue;
            }
            $this->selfExtra[$parent] -= $extra;
            $this->localExtra[$parent] -= $this->slow->kind($name) === 'builtin' ? 0 : $extra;
            if ($countsCalls && $calls[$node] / $runs >= self::MORE_OFTEN * ($callsWas[$match] ?? 0) / $runsWas) {
                $this->busier[$node] = $callsWas[$match] ?? 0;
            }
        }
    }

    /** @return array<int, int> by node, the node that its extra self time is attributed to */
    private function causeOfEachNode(): array
    {
        // By node: the ancestor whose whole subtree is attributed to it, and the outermost one called more often.
        $subtreeCauses = $outermost = $causes = [];
        foreach ($this->tree->parents as $node => $parent) {
            $cause = $subtreeCauses[$parent] ?? null;
            $outermost[$node] = $root = $outermost[$parent] ?? (isset($this->busier[$node]) ? $node : null);
            if ($cause !== null) {
                $cause = $this->takesOver($node, $cause) ? $node : $cause;
            } elseif (isset($this->busier[$node])) {
                $cause = $this->subtreeCauseFor($node, $root === $node);
            }
            $subtreeCauses[$node] = $cause;
            $causes[$node] = $cause ?? match (true) {
                $root === null && $this->isCode($node) => $node,
                $this->isEntry($this->blamed[$node]) => $root ?? $node,
                default => $this->blamed[$node],
            };
        }
        return $causes;
    }

    /** For a node that is called more often: the node that its whole subtree is attributed to, if any. */
    private function subtreeCauseFor(int $node, bool $isOutermost): ?int
    {
        $name = $this->tree->names[$node];
        if (!$this->isOwn($node)) {
            $isMostlySelf = $this->localExtra[$node] >= self::NEARLY_ALL * $this->extra[$node];
            return $isOutermost && $isMostlySelf && $this->isCode($node) && $this->isNew($node) ? $node : null;
        }
        $caller = $this->blamed[$this->tree->parents[$node]];
        $isHelper = 2 * $this->busier[$node] < $this->typical->value($name, Metric::CALLS);
        return $isHelper && !$this->isEntry($caller) ? $caller : $node;
    }

    private function takesOver(int $node, int $cause): bool
    {
        return $this->extra[$node] >= self::NEARLY_ALL * $this->extra[$cause]
            && $this->isOwn($node) && $this->isNew($node);
    }

    private function isNew(int $node): bool
    {
        return !isset($this->typical->functions[$this->tree->names[$node]]);
    }

    private function isOwn(int $node): bool
    {
        return $this->slow->isOwn($this->tree->names[$node]);
    }

    private function isCode(int $node): bool
    {
        return $this->slow->isUserCode($this->tree->names[$node]);
    }

    /** `main()` and the script that PHP was given are above everything, so to name them explains nothing. */
    private function isEntry(int $node): bool
    {
        $isTopLevel = $this->slow->kind($this->tree->names[$node]) === 'file';
        return $node <= 0 || ($this->tree->parents[$node] === 0 && $isTopLevel);
    }
}
