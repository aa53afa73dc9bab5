<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Groups;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** Packages, files or kinds, with their self and total cost. */
final class GroupTable
{
    /**
     * @param string $by one of Groups::KEYS
     * @param array<array<string, int|float>> $rows some of the rows of Groups
     */
    public static function print(Figures $figures, string $by, array $rows, Measure $order, Output $out): void
    {
        $sorted = $figures->metrics[$order->metric->key];
        $metric = $sorted->isInclusive ? $sorted : $figures->metrics[Metric::WALL];
        [$share, $calls] = [Cells::shareHeading($metric), $figures->metrics[Metric::CALLS]->label];
        $table = new Table(['self', $share, 'total', $share, $calls, Column::text($by)]);
        $own = [];
        foreach ($by === 'kind' ? [] : array_filter($figures->names(), $figures->isOwn(...)) as $name) {
            $own[$name === Figures::MAIN ? '' : Groups::nameFor($figures, $name, $by)] = Style::Accent;
        }
        $whole = $figures->total($metric->key);
        foreach ($rows as $name => $row) {
            $table->add([
                ...Cells::cost($metric, $row[$metric->selfKey()], $whole),
                ...Cells::cost($metric, $row[$metric->key], $whole, isBlame: false),
                Format::count($row[Metric::CALLS]),
                new Cell("$name", $own[$name] ?? Style::Plain),
            ]);
        }
        $table->print($out, ucfirst($metric->description) . " by $by" . Cells::scope($figures));
        if ($figures->meta['stacks'] !== 'exact' && !$figures->isOwnOnly()) {
            $out->note("The stacks are {$figures->meta['stacks']}, so the totals are estimates. Self costs are exact.");
        }
    }
}
