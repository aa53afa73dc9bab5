<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Audit;
use Xprof\Cli\Analysis\Budget;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Gate\Baseline;
use Xprof\Cli\Analysis\Gate\Regressions;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Command;
use Xprof\Cli\Destination;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\CheckPage;
use Xprof\Cli\View\Json;

final class CheckCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'fail when a test does more than before, or breaks a budget',
            operands: ['FILE...'],
            options: [
                new Option('baseline', 'compare with this: a saved baseline, a profile or a folder', 'BASE'),
                new Option('save-baseline', 'write what each route or test does to this JSON file', 'FILE'),
                new Option('tolerance', 'how far calls and memory may grow (default 20)', 'PERCENT'),
                new Option('max', 'FUNCTION:METRIC=N; give any number', 'BUDGET', repeatable: true),
                new Option('strict', 'a budget above 0 that matches nothing in any file is an error'),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof check --baseline xprof-baseline.json profiles/' => 'No test may do more than it did.',
                "xprof check app.xprof --max 'main():wt=200ms'" => 'The whole run may take 200 ms.',
                "xprof check profiles/ --max 'sql::*:ct=20' --max 'main():pmu=8M'"
                    => 'No request may run more than 20 queries, or raise the memory peak by more than 8 MiB.',
            ],
            details: 'The exit status is 1 if a check fails.

--baseline pairs each route or test with itself, and takes the most that any of its runs did. It fails on one more
query, request or command, on a new N+1, and on calls or a memory peak beyond the tolerance, which is at least 50
calls and 512 KiB. Time and autoloading do not count, and nor do routes that only one side has.

A budget holds for each file by itself, and for a merged one per run.

FUNCTION is a whole name, or the start of some followed by *. ' . Measure::help() . " N takes us, ms, s or min for a
time, and K, M or G for a size. Counts make the best budgets: they do not depend on the machine's speed.

What a budget matches is added up, and a cost inside another counts once. sql::*, http::*, redis::* and load::*
match only such frames; for a class of that name, put a backslash before it. A budget for something that the flags
did not record is an error.",
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $budgets = array_map(Budget::parse(...), $arguments->values('max'));
        [$base, $saved] = [$arguments->value('baseline'), $arguments->value('save-baseline')];
        if ($budgets === [] && $base === null && $saved === null) {
            throw new UsageError('check needs --baseline BASE or --max BUDGET');
        }
        $tolerance = $arguments->integer('tolerance', Regressions::TOLERANCE_PERCENT);
        $destination = $saved === null ? null : Destination::of($saved, $console, false, $arguments->operands);
        $before = $base === null ? null : self::baseline($base, Loader::of($arguments, $console, [$base]));

        $now = new Baseline();
        $audits = [];
        foreach (Loader::of($arguments, $console)->separately() as $file => $profile) {
            $figures = new Figures($profile);
            $audits[] = Audit::of($figures, $file, $budgets);
            if ($base !== null || $saved !== null) {
                $now->add($figures);
            }
        }
        $unmatched = $arguments->has('strict') ? Audit::unmatchedIn($audits) : [];
        if ($unmatched !== []) {
            throw new Failure('nothing in any file matches ' . implode(' or ', $unmatched) . '; correct the budget');
        }
        $regressions = $before === null ? null : new Regressions($before, $now, $tolerance);
        $isOk = Audit::brokenIn($audits) === 0 && ($regressions->found ?? []) === [];

        $destination?->saveText($now->toJson());
        $destination?->announce([]);
        if ($arguments->has('json')) {
            $console->out->json(['ok' => $isOk] + ($budgets === [] ? [] : Json::check($audits))
                + ($regressions === null ? [] : ['regressions' => $regressions->found]));
        } else {
            if ($budgets !== []) {
                CheckPage::budgets($audits, $console->out);
            }
            if ($regressions !== null) {
                CheckPage::regressions($regressions, $console->out);
            }
        }
        return $isOk ? 0 : Failure::NEGATIVE;
    }

    private static function baseline(string $path, Loader $loader): Baseline
    {
        $start = is_file($path) ? (string) @file_get_contents($path, length: 256) : '';
        if (str_contains($start, '"' . Baseline::FORMAT . '"')) {
            return Baseline::fromJson((string) file_get_contents($path), $path);
        }
        $baseline = new Baseline();
        foreach ($loader->separately() as $profile) {
            $baseline->add(new Figures($profile));
        }
        return $baseline;
    }
}
