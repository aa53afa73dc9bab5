<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/** The finding on the open stack, and its frames. */
final class OpenStackSection
{
    private const FRAMES = 8;

    public static function print(Figures $figures, Finding $finding, Output $out, ?int $limit): void
    {
        $limit ??= self::FRAMES;
        ['frames' => $frames, 'omitted' => $omitted] = $figures->meta['open_stack'] ?? ['frames' => [], 'omitted' => 0];
        $out->heading($finding->title);
        $out->paragraph($finding->text(), '  ', Style::Warning);
        if (count($frames) <= 2) {
            return;
        }
        $table = new Table([Column::text('each is called by the next'), Column::text('at')]);
        foreach (array_slice($frames, 0, $limit) as ['name' => $name, 'file' => $file, 'line' => $line]) {
            $table->add([$name, new Cell($file === null ? '' : "$file:$line", Style::Faint)]);
        }
        $table->print($out, rest: max(0, count($frames) - $limit) + $omitted, remedy: '');
    }
}
