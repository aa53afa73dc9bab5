<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Command;
use Xprof\Cli\Counters;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\View\Json;
use Xprof\Cli\View\ListPage;
use Xprof\Cli\View\Summary;
use Xprof\Cli\View\SummaryMarkdown;

final class SummaryCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'say what to fix, and where the time went',
            operands: ['FILE...'],
            options: [
                new Option('limit', 'the most rows in each table; 0 for all (default 5 to 10)', 'N', 'n'),
                ...Option::scope(),
                Option::sourceRoot(),
                Option::where(),
                new Option('json', 'print the findings, the top functions and the heaviest path as JSON'),
                new Option('markdown', 'print a brief of at most 8 KB, for a ticket or a coding assistant'),
                new Option('source', "with --markdown, add each finding's lines of source code"),
            ],
            examples: [
                'xprof summary profiles/' => 'What to fix, over all those requests.',
                'xprof summary --markdown --source profiles/' => 'The same, to hand on.',
            ],
            details: 'Lists up to ten findings by the time that they would save, each with its place and its remedy.
Then come the costliest functions and the heaviest path; and, where they were recorded and matter,
who held the memory, who waited, the costliest queries and the cycle collector.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        if ($arguments->has('markdown') && $arguments->has('json')) {
            throw new Failure('choose either --markdown or --json');
        }
        if ($arguments->has('source') && !$arguments->has('markdown')) {
            throw new Failure('--source needs --markdown');
        }
        $limit = $arguments->has('limit') ? $arguments->limit(0) ?? PHP_INT_MAX : null;
        $scope = $arguments->scope();
        $tally = new Tally($scope->ownPaths, Loader::again(...));
        $counters = new Counters($arguments->operands);
        $tally->counted = $counters->groups(Run::ROUTE, $arguments->values('where'), $console->err);
        $tally->notes = $counters->notes();
        try {
            $profile = Loader::of($arguments, $console)->load($tally->add(...));
        } catch (NoMatch $noMatch) {
            if ($tally->counted === [] || $arguments->has('markdown')) {
                throw $noMatch;
            }
            $tally->notes[] = 'None of these requests left a profile, so there are no findings.';
            $arguments->has('json')
                ? $console->out->json(['meta' => null, 'findings' => [], ...Json::routes($tally)])
                : ListPage::costliest($tally, $limit, $console->out);
            return 0;
        }
        $figures = $scope->figures($profile);
        if ($arguments->has('json')) {
            $console->out->json(Json::summary($figures, $tally, $limit));
        } elseif ($arguments->has('markdown')) {
            $console->out->write(SummaryMarkdown::of($figures, $tally, $arguments->has('source')));
        } else {
            Summary::print($figures, $console->out, $limit, $tally);
        }
        return 0;
    }
}
