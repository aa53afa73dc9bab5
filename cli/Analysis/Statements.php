<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The queries, HTTP requests and Redis commands of a profile. Both lists are empty for a profile without any.
 *
 * @phpstan-import-type Line from Backtraces
 * @phpstan-import-type Pattern from Repeats
 * @phpstan-type Statement array{
 *     name: string, ct: int, wt: int|float, caller: ?string, at: ?string, isScattered: bool, elapsed: int|float,
 *     isConcurrent: bool, lines: list<Line>
 * }
 */
final class Statements
{
    /**
     * @var list<Statement> longest first, by `elapsed`. That is `wt`, but with the own durations of requests in
     *     curl_multi, which overlap if `isConcurrent`. `at` is the line that ran more than half of that, and
     *     `caller` the function that did. Each is null if unknown, or if none did, which `isScattered` tells
     */
    public readonly array $costliest;
    /**
     * @var list<Pattern> the N+1 patterns, by `saving`: one statement, run many times from one
     *     `caller`, by a loop in the function `loop` if that is known. `loopAt` is the line there, unless that is the
     *     statement's own. `lineIn` holds the first of the `lines`. It `isCertain` if the values were compared
     */
    public readonly array $repeated;
    /** @var list<Pattern> likewise, those that are run again with the same values */
    public readonly array $duplicates;
    /** The wall time of them all, with no moment counted twice. */
    public readonly int|float $time;
    public readonly Backtraces $backtraces;
    /** Null without statements. */
    public ?Loops $loops = null;

    public function __construct(private readonly Figures $figures)
    {
        $this->backtraces = new Backtraces($figures);
        $names = array_filter($figures->names(), $figures->isStatement(...));
        $costliest = $repeated = [];
        if ($names !== []) {
            $callSites = new CallSites($figures);
            $this->loops = new Loops($figures, $callSites->above);
            $repeats = new Repeats($figures, $this->backtraces, $callSites, $this->loops);
            $times = $figures->tree()->inclusive(Metric::WALL);
            foreach ($names as $name) {
                $timeByCaller = [];
                foreach ($callSites->of($name) as $caller => $nodes) {
                    $timeByCaller[$caller] = array_sum(array_map(static fn (int $node) => $times[$node], $nodes));
                }
                array_push($repeated, ...$repeats->of($name));
                $costliest[] = $this->statement($name, $timeByCaller);
            }
        }
        usort($costliest, static fn (array $a, array $b) => $b['elapsed'] <=> $a['elapsed']);
        usort($repeated, static fn (array $a, array $b) => $b['saving'] <=> $a['saving']);
        $with = static fn (string $code) => array_values(
            array_filter($repeated, static fn (array $row) => $row['code'] === $code),
        );
        $this->costliest = $costliest;
        $this->repeated = $with(Repeats::N_PLUS_ONE);
        $this->duplicates = $with(Repeats::DUPLICATE);
        $groups = $names === [] ? [] : $figures->profile->groups(array_fill_keys($names, 'all'), precise: true);
        $this->time = $figures->countsCalls() ? $groups['all']['wt'] ?? 0 : array_sum(array_column($costliest, 'wt'));
    }

    /**
     * @param array<int|float> $timeByCaller from the call tree, which names the caller where no line has most of it
     * @return Statement
     */
    private function statement(string $name, array $timeByCaller): array
    {
        $traces = $this->backtraces->of($name);
        $time = $this->figures->value($name, Metric::WALL);
        $calls = $this->figures->countsCalls() ? $this->figures->value($name, 'ct') : Repeats::sum($traces, 'ct');
        $elapsed = $time + Repeats::sum($traces, 'elapsed') - Repeats::sum($traces, 'wt');
        arsort($timeByCaller);
        $caller = $timeByCaller === [] ? null : (string) key($timeByCaller);
        $lines = $this->backtraces->lines($traces, $caller);
        $at = ($lines[0]['wt'] ?? 0) * 2 > $elapsed ? $lines[0]['at'] ?? null : null;
        $isMostly = count($timeByCaller) === 1 || current($timeByCaller) * 2 > $time;
        return [
            'name' => $name,
            'ct' => (int) $calls,
            'wt' => $time,
            'caller' => $at === null ? ($isMostly ? $caller : null) : $this->backtraces->callerAt($name, $at),
            'at' => $at,
            'isScattered' => $at === null && !$isMostly && $caller !== null,
            'elapsed' => $elapsed,
            'isConcurrent' => $this->figures->kind($name) === 'http' && Repeats::sum($traces, 'batched_ct') > 0,
            'lines' => $lines,
        ];
    }
}
