<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\ScopeChoice;
use Xprof\Cli\Input\SourceChoice;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\View\Json;
use Xprof\Cli\View\Summary;

final class SummaryCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'print what `run` prints, for saved profiles',
            operands: ['FILE...'],
            options: [
                new Option('limit', 'the most rows in each table; 0 for all (default 5 to 10)', 'N', 'n'),
                ...ScopeChoice::options(),
                SourceChoice::rootOption(),
                Option::where(),
                new Option('json', 'print the findings as JSON'),
            ],
            examples: ['xprof summary profiles/' => 'Where the time of all those requests went.'],
            details: 'Shows the costliest functions and the heaviest path; and, where they were recorded and matter,
who held the memory, who waited, the costliest queries, N+1 patterns, compiling and the cycle collector.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $limit = $arguments->has('limit') ? $arguments->limit(0) ?? PHP_INT_MAX : null;
        $scope = ScopeChoice::of($arguments);
        $tally = new Tally($scope->ownPaths, Loader::again(...));
        $where = $arguments->values('where');
        $profile = Loader::load($arguments->operands, $console->err, where: $where, see: $tally->add(...));
        $figures = $scope->figures($profile);
        if ($arguments->has('json')) {
            $console->out->json(Json::summary($figures, $tally));
        } else {
            Summary::print($figures, $console->out, $limit, $tally);
        }
        return 0;
    }
}
