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
            $out->paragraph(self::headline($finding, $figures), sprintf('%3d. ', $index + 1), Style::Warning);
            $out->paragraph($finding->text(), '     ');
            if ($figures->meta['runs'] > 1 && $finding->routes !== []) {
                $out->paragraph(self::routes($finding), '     Routes: ');
            }
            $out->paragraph((string) $finding->remedy, '     ' . $out->paint('Fix:', Style::Strong) . ' ');
        }
    }

    /** `N+1 at src/Cart.php:16: saves 12.0 ms (8.1%)` */
    private static function headline(Finding $finding, Figures $figures): string
    {
        $gain = $finding->gain($figures->total(Metric::WALL));
        return $finding->title . ($finding->file === null ? '' : " at {$finding->place()}") . ($gain ? ": $gain" : '');
    }

    public static function routes(Finding $finding): string
    {
        return Format::some($finding->routes, self::MOST_ROUTES);
    }
}
