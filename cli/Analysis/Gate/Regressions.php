<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Gate;

use Xprof\Cli\Failure;

/**
 * Where a route or a test does more than in the baseline. Statements are exact, and calls and memory have a tolerance.
 *
 * @phpstan-type Regression array{
 *     route: string, what: string, before: int, after: int, statement: ?string, at: ?string
 * }
 */
final class Regressions
{
    public const TOLERANCE_PERCENT = 20;
    /** Growth below these is always tolerated. */
    public const LEAST_GROWTH = ['calls' => 50, 'memory' => 512 << 10];
    private const KINDS = ['sql' => 'queries', 'http' => 'requests'];
    private const FLAGS = ['statements' => 'with the flag io', 'calls' => 'traced', 'memory' => 'with the flag memory'];

    /** @var list<Regression> */
    public readonly array $found;
    public readonly int $compared;
    public readonly int $added;
    public readonly int $removed;

    public function __construct(Baseline $baseline, Baseline $now, public readonly int $tolerancePercent)
    {
        [$before, $after] = [$baseline->routes(), $now->routes()];
        $firstTests = array_filter($before, static fn (Work $work) => $work->isFirst);
        $oneTime = array_reduce($firstTests, static fn (?Work $most, Work $work) => $most?->orMore($work) ?? $work);
        $found = [];
        foreach (array_intersect_key($after, $before) as $route => $work) {
            // A test that has become the first may have inherited the suite's one-time work, such as its migrations.
            $inherited = $work->isFirst && !$before[$route]->isFirst ? $oneTime : null;
            foreach ($this->compare("$route", $before[$route], $work, $inherited) as [$what, $old, $new, $statement]) {
                $found[] = ['route' => "$route", 'what' => $what, 'before' => $old, 'after' => $new]
                    + ['statement' => $statement, 'at' => $work->places[$statement ?? $what] ?? null];
            }
        }
        $this->found = $found;
        $this->added = count(array_diff_key($after, $before));
        $this->removed = count(array_diff_key($before, $after));
        $this->compared = count($after) - $this->added;
    }

    /** @return \Generator<array{string, int, int, ?string}> what has grown, from and to what, and by which statement */
    private function compare(string $route, Work $before, Work $after, ?Work $inherited): \Generator
    {
        foreach (self::FLAGS as $measure => $how) {
            if (($before->$measure === null) !== ($after->$measure === null)) {
                throw new Failure("cannot compare the $measure of $route: only one side was recorded $how");
            }
        }
        $known = [...$before->repeated, ...$inherited->repeated ?? []];
        foreach ($after->statements ?? [] as $kind => $counts) {
            [$old, $spare] = [$before->statements[$kind] ?? [], $inherited->statements[$kind] ?? []];
            $growth = [];
            foreach ($counts as $name => $count) {
                $growth[$name] = $count - ($old[$name] ?? 0);
                $growth[$name] -= min(max(0, $growth[$name]), $spare[$name] ?? 0);
                if (in_array($name, $after->repeated, true) && !in_array($name, $known, true)) {
                    yield ['n_plus_one', $old[$name] ?? 0, $count, "$name"];
                }
            }
            if (array_sum($growth) > array_sum(array_diff_key($old, $counts))) {
                arsort($growth);
                yield [self::KINDS[$kind] ?? $kind, array_sum($old), array_sum($counts), (string) key($growth)];
            }
        }
        foreach (self::LEAST_GROWTH as $measure => $least) {
            [$old, $new] = [(int) $before->$measure, (int) $after->$measure];
            if ($new - $old - ($inherited->$measure ?? 0) > max($least, $old * $this->tolerancePercent / 100)) {
                yield [$measure, $old, $new, null];
            }
        }
    }
}
