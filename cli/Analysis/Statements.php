<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The queries, HTTP requests and Redis commands of a profile. Both lists are empty for a profile without any.
 *
 * @phpstan-import-type Line from Backtraces
 * @phpstan-import-type Trace from Backtraces
 * @phpstan-type Statement array{
 *     name: string, ct: int, wt: int, caller: ?string, elapsed: int, isConcurrent: bool, lines: list<Line>
 * }
 * @phpstan-type Pattern array{
 *     name: string, ct: int, wt: int, caller: string, loop: string, lines: list<Line>, loopAt: ?string
 * }
 */
final class Statements
{
    /**
     * @var list<Statement> longest first, by `elapsed`. That is `wt`, but with the own durations of requests in
     *     curl_multi, which overlap if `isConcurrent`. `caller` answers for most of it, if the tree has it
     */
    public readonly array $costliest;
    /**
     * @var list<Pattern> the N+1 patterns, longest first: one statement, run many times from one `caller`, by a loop
     *     in the function `loop`. `loopAt` is the line there, unless that is the statement's own
     */
    public readonly array $repeated;
    /** The wall time of them all, with no moment counted twice. */
    public readonly int $time;
    public readonly Backtraces $backtraces;

    private function __construct(private readonly Figures $figures)
    {
        $this->backtraces = new Backtraces($figures);
        $names = array_filter($figures->names(), $figures->isStatement(...));
        $costliest = $repeated = [];
        if ($names !== []) {
            $callSites = new CallSites($figures);
            $loops = new Loops($figures->tree(), $callSites->above);
            $times = $figures->tree()->inclusive(Metric::WALL);
            foreach ($names as $name) {
                $timeByCaller = [];
                foreach ($callSites->of($name) as $caller => $nodes) {
                    $timeByCaller[$caller] = array_sum(array_map(static fn (int $node) => $times[$node], $nodes));
                    foreach ($loops->around($nodes) as $loop => $cost) {
                        $repeated[] = $this->pattern($name, "$caller", "$loop", $cost);
                    }
                }
                arsort($timeByCaller);
                $costliest[] = $this->statement($name, $timeByCaller === [] ? null : (string) key($timeByCaller));
            }
        }
        $repeated = array_filter($repeated);
        usort($costliest, static fn (array $a, array $b) => $b['elapsed'] <=> $a['elapsed']);
        usort($repeated, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        [$this->costliest, $this->repeated] = [$costliest, $repeated];
        $this->time = $names === [] ? 0 : $figures->profile->groups(array_fill_keys($names, 'all'))['all']['wt'];
    }

    public static function of(Figures $figures): self
    {
        return new self($figures);
    }

    /** @return Statement */
    private function statement(string $name, ?string $caller): array
    {
        $traces = $this->backtraces->of($name);
        $time = $this->figures->value($name, Metric::WALL);
        return [
            'name' => $name,
            'ct' => $this->figures->value($name, Metric::CALLS),
            'wt' => $time,
            'caller' => $caller,
            'elapsed' => $time + self::sum($traces, 'elapsed') - self::sum($traces, 'wt'),
            'isConcurrent' => $this->figures->kind($name) === 'http' && self::sum($traces, 'batched_ct') > 0,
            'lines' => $this->backtraces->lines($traces, $caller),
        ];
    }

    /**
     * @param array{ct: int, wt: int} $cost
     * @return ?Pattern null if the loop makes a batch, which is the cure for an N+1
     */
    private function pattern(string $name, string $caller, string $loop, array $cost): ?array
    {
        $traces = $this->backtraces->through($name, $caller, $loop);
        if (self::sum($traces, 'batched_ct') * 2 > self::sum($traces, 'ct')) {
            return null;
        }
        usort($traces, static fn (array $a, array $b) => $b['ct'] <=> $a['ct']);
        $lines = $this->backtraces->lines($traces, $caller);
        usort($lines, static fn (array $a, array $b) => $b['ct'] <=> $a['ct']);
        $loopAt = $traces === [] ? null : $this->backtraces->placeIn($loop, $traces[0])['at'] ?? null;
        $loopAt = $lines === [] || $loopAt === $lines[0]['at'] ? null : $loopAt;
        return ['name' => $name, ...$cost, ...compact('caller', 'loop', 'lines', 'loopAt')];
    }

    /**
     * @param list<Trace> $traces
     * @param 'ct'|'batched_ct'|'wt'|'elapsed' $key
     */
    private static function sum(array $traces, string $key): int
    {
        return array_sum(array_column($traces, $key));
    }
}
