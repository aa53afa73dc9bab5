<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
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
            options: [Option::where(), new Option('json', 'print the findings as JSON')],
            examples: ['xprof summary profiles/' => 'Where the time of all those requests went.'],
            details: 'Shows the costliest functions and the heaviest path; and, where they were recorded and matter,
who held the memory, who waited, the costliest queries, N+1 patterns, compiling and the cycle collector.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $figures = new Figures(Loader::load($arguments->operands, $console->err, where: $arguments->values('where')));
        if ($arguments->has('json')) {
            $console->out->json(Json::summary($figures));
        } else {
            Summary::print($figures, $console->out);
        }
        return 0;
    }
}
