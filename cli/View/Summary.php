<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Output;

/** What a profile says on one screen. */
final class Summary
{
    private const FUNCTIONS = 10;
    /** Of the wall time; a function below it is not worth a line. */
    private const LEAST_SHARE = 0.005;
    /** Of the peak; a heap this full at the end would give the same table again. */
    private const SAME_HEAP_SHARE = 0.98;

    public static function print(Figures $figures, Output $out): void
    {
        $sections = new SummarySections($figures, $out);
        Overview::print($figures, $out);
        // Only the heap's books can name a holder: the growth of the peak falls on whoever borrows much for a moment.
        if ($figures->has(Metric::AtPeak)) {
            $sections->memory(Metric::AtPeak);
            if (Memory::wasExhausted($figures)) {
                $sections->heaviestPath(Metric::AtPeak);
                return;
            }
            if ($figures->total(Metric::Live) < $figures->total(Metric::AtPeak) * self::SAME_HEAP_SHARE) {
                $sections->memory(Metric::Live);
            } else {
                $out->paragraph('About as much was still held at the end.', '  ');
            }
            $sections->objects();
        }
        $sections->memory(Metric::Allocated);

        $least = $figures->total(Metric::Wall) * self::LEAST_SHARE;
        $names = array_slice($figures->ranked('self_wt'), 0, self::FUNCTIONS);
        $notable = array_filter($names, static fn (string $name) => $figures->value($name, 'self_wt') >= $least);
        FunctionTable::print($figures, array_values($notable) ?: $names, new Measure(Metric::Wall, true), $out);
        $sections->heaviestPath(Metric::Wall);
        $sections->waiting();
        $sections->statements();
        $sections->repeatedStatements();
        $sections->collector();
    }
}
