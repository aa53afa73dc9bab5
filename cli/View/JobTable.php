<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** The slowest of the jobs or tests of `run --each`. */
final class JobTable
{
    private const ROWS = 10;

    /** @param list<Run> $runs slowest first */
    public static function print(array $runs, Output $out): void
    {
        $types = array_unique(array_map(static fn (Run $run) => $run->value('type'), $runs));
        $noun = $types === ['test'] || $types === ['job'] ? $types[0] : 'request';
        $total = array_sum(array_column($runs, 'duration'));
        $failed = count(array_filter($runs, static fn (Run $run) => $run->meta['failed']));
        $table = new Table(['time', 'share', Column::text($noun), Column::text('')]);
        foreach (array_slice($runs, 0, self::ROWS) as $run) {
            $table->add([
                Format::time($run->duration),
                Format::share($run->duration, $total),
                (string) $run->route(),
                new Cell($run->meta['failed'] ? 'failed' : '', Style::Warning),
            ]);
        }
        $failures = $failed > 0 ? ', ' . Format::count($failed) . ' failed' : '';
        $heading = Format::counted(count($runs), $noun) . ' in ' . Format::time($total) . $failures;
        $table->print($out, $heading, count($runs) - self::ROWS, '');
    }
}
