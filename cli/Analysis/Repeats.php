<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The N+1 patterns and duplicates among a profile's statements.
 *
 * The extension has counted them by backtrace. The call tree, where there is one, adds the function that holds the
 * loop, and the PHP work that goes with each execution.
 *
 * @phpstan-import-type Line from Backtraces
 * @phpstan-import-type Trace from Backtraces
 * @phpstan-type Pattern array{
 *     code: string, name: string, ct: int, wt: int|float, caller: string, loop: ?string, lines: list<Line>,
 *     lineIn: ?string, loopAt: ?string, saving: int|float, isCertain: bool
 * }
 */
final class Repeats
{
    public const N_PLUS_ONE = 'n_plus_one';
    public const DUPLICATE = 'duplicate_query';

    /** Where the values were not compared, these are never suspected: placeholders, control and likely batches. */
    private const INNOCENT = '/^\w+::\{|^redis::(M|\w?SCAN)'
        . '|^sql::(begin|start|commit|end|rollback|savepoint|release|set|use|pragma|fetch|create|insert|replace)\b'
        . '|^sql::.*([<>]=? ?\?|\b(offset|between|limit \?,|in ?\(\?\)))/is';
    private const RUNNERS = [
        'Illuminate\Queue\Worker::daemon',
        'Symfony\Component\Messenger\Worker::run',
        'PHPUnit\Framework\TestSuite::run',
    ];

    public function __construct(
        private readonly Figures $figures,
        private readonly Backtraces $backtraces,
        private readonly CallSites $callSites,
        private readonly Loops $loops,
    ) {
    }

    /** @return list<Pattern> */
    public function of(string $name): array
    {
        $all = $this->backtraces->of($name);
        $isCompared = self::sum($all, 'compared_ct') > 0;
        // The first command of each pipeline looks as if it were sent alone.
        $alone = array_filter($all, static fn (array $one) => $one['batched_ct'] * 2 <= $one['ct']);
        $perRow = array_filter($alone, static fn (array $one) => $one['per_row_ct'] > 0);
        $duplicates = array_filter(array_diff_key($all, $perRow), static fn (array $one) => $one['duplicate_ct'] > 0);
        $patterns = [];
        foreach ($perRow !== [] || !$isCompared ? $this->callSites->of($name) : [] as $caller => $nodes) {
            foreach ($this->loops->around($nodes) as $loop => $cost) {
                $traces = $this->backtraces->through($name, "$caller", "$loop");
                $inLoop = array_intersect_key($traces, $perRow);
                if ($inLoop !== []) {
                    $patterns[] = $this->counted(self::N_PLUS_ONE, $name, $inLoop, "$caller", "$loop");
                    $perRow = array_diff_key($perRow, $traces);
                } elseif (!$isCompared && $this->isSuspect($name, "$loop", $traces)) {
                    $saving = $cost['wt'] * (1 - 1 / $cost['ct']);
                    $patterns[] = ['code' => self::N_PLUS_ONE, 'saving' => $saving, 'isCertain' => false]
                        + $cost + $this->located($name, $traces, "$caller", "$loop");
                }
            }
        }
        $byLine = [];
        foreach ($perRow as $trace) {
            $byLine[$trace['places'][$trace['site']]['at'] ?? ''][] = $trace;
        }
        foreach ($byLine as $traces) {
            $patterns[] = $this->counted(self::N_PLUS_ONE, $name, $traces);
        }
        return $duplicates === [] ? $patterns : [...$patterns, $this->counted(self::DUPLICATE, $name, $duplicates)];
    }

    /** @param array<Trace> $traces */
    private function isSuspect(string $name, string $loop, array $traces): bool
    {
        $time = $this->figures->value($loop, Metric::WALL);
        $isInLoop = fn (string $runner) => $this->figures->kind($runner) !== null
            && $this->figures->value($runner, Metric::WALL) <= $time;
        return preg_match(self::INNOCENT, $name) === 0
            && self::sum($traces, 'batched_ct') * 2 <= self::sum($traces, 'ct')
            && array_filter(self::RUNNERS, $isInLoop) === [];
    }

    /**
     * @param array<Trace> $traces
     * @return Pattern
     */
    private function counted(
        string $code,
        string $name,
        array $traces,
        ?string $caller = null,
        ?string $loop = null,
    ): array {
        $located = $this->located($name, $traces, $caller, $loop);
        $nodes = $this->callSites->of($name);
        $nodes = $nodes[$located['caller']] ?? array_merge(...array_values($nodes));
        $work = $this->loops->workAround($nodes, keepsRows: $code === self::N_PLUS_ONE);
        $saving = 0;
        foreach ($traces as $trace) {
            $needless = min($trace['ct'], $trace['per_row_ct'] + $trace['duplicate_ct']);
            $saving += $needless * ($trace['wt'] / $trace['ct'] + $work);
        }
        $cost = ['ct' => (int) self::sum($traces, 'ct'), 'wt' => self::sum($traces, 'wt')];
        return ['code' => $code, 'saving' => $saving, 'isCertain' => true] + $cost + $located;
    }

    /**
     * @param array<Trace> $traces
     * @return array{name: string, caller: string, loop: ?string, lines: list<Line>, lineIn: ?string, loopAt: ?string}
     */
    private function located(string $name, array $traces, ?string $caller, ?string $loop): array
    {
        usort($traces, static fn (array $a, array $b) => $b['ct'] <=> $a['ct']);
        $lines = $this->backtraces->lines($traces, $caller);
        usort($lines, static fn (array $a, array $b) => $b['ct'] <=> $a['ct']);
        $loopAt = $traces === [] || $loop === null ? null : $this->backtraces->placeIn($loop, $traces[0])['at'] ?? null;
        $loopAt = $lines === [] || $loopAt === $lines[0]['at'] ? null : $loopAt;
        $lineIn = $lines === [] ? $caller : $this->backtraces->callerAt($name, $lines[0]['at']);
        $caller ??= $lineIn ?? (string) (array_key_first($this->callSites->of($name)) ?? Figures::MAIN);
        return compact('name', 'caller', 'loop', 'lines', 'lineIn', 'loopAt');
    }

    /**
     * @param array<Trace> $traces
     * @param 'ct'|'batched_ct'|'compared_ct'|'wt'|'elapsed' $key
     */
    public static function sum(array $traces, string $key): int|float
    {
        return array_sum(array_column($traces, $key));
    }
}
