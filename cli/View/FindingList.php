<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Text\Format;

/** "What to fix", in a summary. */
final class FindingList
{
    public const HEADING = 'What to fix';
    public const NOTHING = 'Nothing stands out.';
    private const MOST_ROUTES = 3;

    /** @param list<Finding> $findings each with a remedy */
    public static function print(array $findings, Figures $figures, Output $out): void
    {
        $out->heading(self::HEADING);
        if ($findings === []) {
            $out->paragraph(self::NOTHING, '  ');
        }
        foreach ($findings as $index => $finding) {
            $gain = $finding->gain($figures->total(Metric::WALL));
            $place = $finding->file === null ? '' : " at {$finding->place()}";
            $headline = $finding->title . $place . ($gain ? ": $gain" : '');
            $out->paragraph($headline, sprintf('%3d. ', $index + 1), Style::Warning);
            $out->paragraph($finding->text(), '     ');
            if ($figures->meta['runs'] > 1 && $finding->routes !== []) {
                $out->paragraph(self::routes($finding), '     Routes: ');
            }
            $out->paragraph((string) $finding->remedy, '     ' . $out->paint('Fix:', Style::Strong) . ' ');
        }
    }

    public static function routes(Finding $finding): string
    {
        return Format::some($finding->routes, self::MOST_ROUTES);
    }
}
