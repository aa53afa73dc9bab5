<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Run\Part;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** A row for each process of a run. */
final class ProcessTable
{
    private const ROWS = 40;

    /** @param list<Part> $parts */
    public static function print(array $parts, Output $out): void
    {
        $table = new Table([
            'pid',
            'process',
            'time',
            Column::optional('CPU'),
            Column::text('most self time'),
            Column::optional('command', isText: true),
        ]);
        foreach (array_slice($parts, 0, self::ROWS) as $part) {
            $figures = $part->path === null ? ['', '', new Cell('left no profile', Style::Warning)] : [
                Format::time($part->wall),
                $part->cpu === null ? '' : Format::time($part->cpu),
                $part->failure === null
                    ? $part->costliest
                    : new Cell("$part->costliest; $part->failure", Style::Warning),
            ];
            $command = new Cell($part->subject, Style::Faint);
            $table->add([(string) ($part->pid ?: ''), $part->role, ...$figures, $command]);
        }
        $table->print($out, 'Processes', count($parts) - self::ROWS, '');
    }
}
