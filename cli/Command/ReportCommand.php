<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Destination;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\Report;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Progress;

final class ReportCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'write an HTML page with a flame graph, tables and a call graph',
            operands: ['FILE...'],
            options: [
                new Option('output', 'the page to write; - for standard output', 'OUT.html', 'o', required: true),
                new Option('base', 'show what changed since this profile or directory', 'FILE', repeatable: true),
                ...Option::scope(),
                new Option('source', "put the source of a sampled profile's functions into the page"),
                Option::sourceRoot(),
                Option::where(),
            ],
            examples: [
                'xprof report -o app.html app.xprof' => 'One file to open in a browser, or to send to someone.',
                'xprof report -o diff.html --base before.xprof after.xprof' => 'What got better and worse, per run.',
            ],
            details: 'Several files, or a directory, are added up. The page works offline and makes no request. '
                . "Its call graph is laid out by Graphviz's dot, if that is on the PATH.

With --base, figures are per run, and a frame is as wide as the larger of its two sides. The call graph is that of
the later profile, and there is no timeline.",
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $bases = $arguments->values('base');
        $inputs = Loader::files([...$arguments->operands, ...$bases]);
        $destination = Destination::of((string) $arguments->value('output'), $console, false, $inputs);

        [$loader, $scope] = [Loader::of($arguments, $console), $arguments->scope()];
        $report = $bases === []
            ? Report::of($loader->load(...), $scope)
            : Report::comparing(Loader::of($arguments, $console, $bases)->side(...), $loader->side(...), $scope);
        $make = static fn () => $report->standalone($arguments->has('source'));
        [$html, $problems] = Progress::during($console->err, 'Making the page', $make);
        $destination->saveText($html);
        $destination->announce($problems, '; open it in a browser.');
        return 0;
    }
}
