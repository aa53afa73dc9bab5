<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Groups;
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
use Xprof\Cli\View\GroupTable;
use Xprof\Cli\View\Json;
use Xprof\Cli\View\Overview;
use Xprof\Cli\View\StatementSections;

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
                new Option('by', 'add the functions up by package, file or kind', 'KEY'),
                Option::limit(self::ROWS),
                new Option('filter', 'only names or files with this, in any case; * stands for anything', 'TEXT', 'f'),
                ...Option::scope(),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof top app.xprof' => 'The functions that took the most time themselves.',
                'xprof top --own profiles/' => 'Your own code, with the libraries that it calls.',
                'xprof top --by package --own app.xprof' => 'Which plugin is slow.',
                'xprof top --sort self_at_peak heap.xprof' => 'Who held the memory at its peak.',
            ],
            details: 'Several files, or a directory, are added up. ' . Measure::help() . '

With --by, self costs add up to the whole, and totals overlap. Percentages stay those of the whole profile under
--filter.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $order = $arguments->has('sort') ? Measure::parse((string) $arguments->value('sort')) : null;
        $limit = $arguments->limit(self::ROWS);
        $filter = $arguments->value('filter');
        $by = $arguments->has('by') ? $arguments->choice('by', Groups::KEYS) : null;
        $scope = $arguments->scope();
        $loader = Loader::of($arguments, $console);
        $figures = $scope->figures($loader->load(edgesOnly: $by === null && !$scope->isOwnOnly));
        $order ??= Measure::usual($figures, isOwn: true);
        $matches = $filter === null ? null : Names::filter($filter, $figures);
        $key = $order->keyIn($figures);
        $groups = $by === null ? [] : Groups::ranked($figures, $by, $key, $matches);
        $ranked = $by === null ? $figures->ranked($key, $matches) : [];
        [$names, $rows] = [array_slice($ranked, 0, $limit), array_slice($groups, 0, $limit, true)];

        $out = $console->out;
        if ($arguments->has('json')) {
            $out->json($by === null ? Json::top($figures, $names) : Json::groups($figures, $rows));
            return 0;
        }
        Overview::print($figures, $out);
        if ($names === [] && $rows === []) {
            $out->paragraph("No function's name contains '$filter'.");
        } elseif ($by === null) {
            FunctionTable::print($figures, $names, $order, $out);
            // The durations of concurrent requests are in the backtraces.
            $lacksDurations = isset($figures->functions['http::{concurrent}'])
                && in_array('http', array_map($figures->kind(...), $names), true)
                && count($figures->profile->backtraces()) === 0 && $figures->meta['runs'] > 1;
            $complete = $lacksDurations ? $scope->figures($loader->load()) : $figures;
            (new StatementSections($complete, $out))->durations($names);
        } else {
            GroupTable::print($figures, $by, $rows, $order, $out);
        }
        Table::printRest(count($ranked) + count($groups) - count($names) - count($rows), $out);
        return 0;
    }
}
