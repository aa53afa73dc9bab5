<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Lines;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Names;
use Xprof\Cli\Analysis\Neighbours;
use Xprof\Cli\Choices;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Spelling;
use Xprof\Cli\View\FunctionPage;
use Xprof\Cli\View\FunctionTable;
use Xprof\Cli\View\Json;
use Xprof\Cli\View\LinesSection;
use Xprof\Cli\View\Overview;

final class ShowCommand implements Command
{
    private const ROWS = 15;

    public function usage(): Usage
    {
        $metrics = Choices::listed('metrics');
        return new Usage(
            summary: "show a function's callers and callees",
            operands: ['FUNCTION', 'FILE...'],
            options: [
                new Option('sort', "the metric to show: $metrics (default wt)", 'METRIC', 's'),
                Option::limit(self::ROWS),
                ...Option::scope(),
                Option::sourceRoot(),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof show Cart::total app.xprof' => 'Who calls App\Cart::total, and where its time goes.',
                'xprof show --sort at_peak str_repeat heap.xprof' => 'For whom str_repeat made all those strings.',
            ],
            details: "A part of the name will do, in any case. If it fits several functions, they are listed; if it
fits only statements, the costliest is shown. For a sampled profile it also prints the function's source, with each
line's share.

The column `recursive` counts calls that may have run inside others of the same row, whose cost is not added again.",
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $order = $arguments->has('sort') ? Measure::parse((string) $arguments->value('sort')) : null;
        $limit = $arguments->limit(self::ROWS);
        $profile = Loader::of($arguments, $console, array_slice($arguments->operands, 1))->load();
        $figures = $arguments->scope()->figures($profile);
        $order ??= Measure::usual($figures, isOwn: false);
        $order->keyIn($figures);
        $name = self::resolve($arguments->operands[0], $figures, $console->err);
        $neighbours = new Neighbours($figures, $name, $order->metric->key);
        $lines = (new Lines($figures, withText: true))->of($name, $limit);

        if ($arguments->has('json')) {
            $console->out->json(Json::show($figures, $name, $neighbours, $limit) + ['lines' => $lines]);
        } else {
            Overview::print($figures, $console->out);
            (new FunctionPage($figures, $name, $console->out))->print($neighbours, $order->metric->key, $limit);
            (new LinesSection($figures, $console->out))->print($name, $lines, $order->metric->key);
        }
        return 0;
    }

    private static function resolve(string $text, Figures $figures, Output $err): string
    {
        $names = Names::meantBy($text, $figures->names());
        if ($names === [] && Names::meantBy($text, $figures->all()->names()) !== []) {
            throw new Failure("'$text' is not your own code; leave out --own, or name its file with --own-path");
        }
        if ($names === []) {
            $hint = Spelling::hint($text, $figures->names());
            throw new Failure("no function's name contains '$text'$hint; `xprof top --limit 0` lists them all");
        }
        if (count($names) === 1) {
            return $names[0];
        }
        $candidates = array_slice($figures->ranked($figures->wallMetric(), $names), 0, self::ROWS);
        FunctionTable::print($figures, $candidates, Measure::usual($figures, isOwn: false), $err);
        Table::printRest(count($names) - count($candidates), $err, '');
        $err->line();
        // Statements are long and share most of their words, so a part seldom fits only one.
        if (array_filter($names, $figures->isStatement(...)) === $names) {
            $err->note("'$text' fits " . count($names) . ' statements; this is the costliest.');
            return $candidates[0];
        }
        throw new Failure("'$text' fits " . count($names) . ' functions; give more of the name');
    }
}
