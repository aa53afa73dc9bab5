<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Audit;
use Xprof\Cli\Analysis\Budget;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\View\CheckPage;
use Xprof\Cli\View\Json;

final class CheckCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'fail when a budget is broken, for CI',
            operands: ['FILE...'],
            options: [
                new Option('max', 'FUNCTION:METRIC=N; give any number', 'BUDGET', required: true, repeatable: true),
                new Option('strict', 'a budget above 0 that matches nothing in any file is an error'),
                Option::where(),
                Option::json(),
            ],
            examples: [
                "xprof check app.xprof --max 'main():wt=200ms'" => 'The whole run may take 200 ms.',
                "xprof check profiles/ --max 'sql::*:ct=20' --max 'main():pmu=8M'"
                    => 'No request may run more than 20 queries, or raise the memory peak by more than 8 MiB.',
            ],
            details: 'Each file is checked by itself, a merged one per run. The exit status is 1 if a budget is broken.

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
        $where = $arguments->values('where');
        $audits = [];
        foreach (Loader::separately($arguments->operands, $console->err, $where) as $file => $profile) {
            $audits[] = Audit::of(new Figures($profile), $file, $budgets);
        }

        $unmatched = $arguments->has('strict') ? Audit::unmatchedIn($audits) : [];
        if ($unmatched !== []) {
            throw new Failure('nothing in any file matches ' . implode(' or ', $unmatched) . '; correct the budget');
        }
        if ($arguments->has('json')) {
            $console->out->json(Json::check($audits));
        } else {
            CheckPage::print($audits, $console->out);
        }
        return Audit::brokenIn($audits) === 0 ? 0 : Failure::NEGATIVE;
    }
}
