<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Names;
use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\View\FunctionTable;
use Xprof\Cli\View\Json;
use Xprof\Cli\View\Overview;

final class TopCommand implements Command
{
    private const ROWS = 20;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'list the costliest functions',
            operands: ['FILE...'],
            options: [
                new Option('sort', 'the metric to rank by (default self_wt)', 'METRIC', 's'),
                Option::limit(self::ROWS),
                new Option('filter', 'only names that contain this, in any case; * stands for anything', 'TEXT', 'f'),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof top app.xprof' => 'The functions that took the most time themselves.',
                "xprof top --sort wt --filter 'App\\' profiles/" => 'Your own code, with all that it calls.',
                'xprof top --sort self_at_peak heap.xprof' => 'Who held the memory at its peak.',
            ],
            details: 'Several files, or a directory, are added up. ' . Measure::help(),
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $order = Measure::parse($arguments->value('sort') ?? 'self_wt');
        $limit = $arguments->limit(self::ROWS);
        $filter = $arguments->value('filter');
        $figures = new Figures(Loader::load($arguments->operands, $console->err, where: $arguments->values('where')));
        $matches = $filter === null ? null : Names::containing($filter, $figures->names());
        $ranked = $figures->ranked($order->keyIn($figures), $matches);
        $names = array_slice($ranked, 0, $limit);

        $out = $console->out;
        if ($arguments->has('json')) {
            $out->json(Json::top($figures, $names));
            return 0;
        }
        Overview::print($figures, $out);
        if ($names === []) {
            $out->paragraph("No function's name contains '$filter'.");
            return 0;
        }
        FunctionTable::print($figures, $names, $order, $out);
        Table::printRest(count($ranked) - count($names), $out);
        return 0;
    }
}
