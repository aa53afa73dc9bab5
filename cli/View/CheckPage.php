<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Audit;
use Xprof\Cli\Analysis\Gate\Regressions;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `check` prints: only what failed, and a last line with the verdict. */
final class CheckPage
{
    /** @param list<Audit> $audits */
    public static function budgets(array $audits, Output $out): void
    {
        foreach ($audits as $audit) {
            if ($audit->broken() > 0) {
                $out->paragraph($audit->file, style: Style::Strong);
                Overview::printSubject($audit->meta['subject'], $audit->meta['labels'], $out);
                self::table($audit)->print($out);
                $out->line();
            }
        }
        array_map($out->note(...), Audit::notesOf($audits));
        $broken = Audit::brokenIn($audits);
        $all = Format::counted(count(array_merge(...array_column($audits, 'results'))), 'budget');
        $verdict = $broken === 0 ? "Kept: $all" : "Broken: $broken of $all";
        $out->paragraph($verdict, style: $broken === 0 ? Style::Good : Style::Bad);
    }

    public static function regressions(Regressions $regressions, Output $out): void
    {
        $byRoute = [];
        foreach ($regressions->found as $row) {
            $byRoute[$row['route']][] = $row;
        }
        foreach ($byRoute as $route => $rows) {
            $out->paragraph("$route", style: Style::Strong);
            foreach ($rows as $row) {
                $format = $row['what'] === 'memory' ? Format::bytes(...) : Format::count(...);
                $out->paragraph(sprintf(
                    '%s: %s, up from %s%s%s',
                    $row['what'] === 'n_plus_one' ? 'new N+1' : $row['what'],
                    $format($row['after']),
                    $format($row['before']),
                    $row['at'] === null ? '' : ", at {$row['at']}",
                    $row['statement'] === null ? '' : ": {$row['statement']}",
                ), '  ');
            }
            $out->line();
        }
        $out->paragraph(sprintf(
            '%s of %s than in the baseline (%d new, %d gone). Calls and memory may grow by %d%%.',
            $byRoute === [] ? 'None' : number_format(count($byRoute)),
            number_format($regressions->compared) . (count($byRoute) > 1 ? ' do more' : ' does more'),
            $regressions->added,
            $regressions->removed,
            $regressions->tolerancePercent,
        ), style: $byRoute === [] ? Style::Good : Style::Bad);
    }

    private static function table(Audit $audit): Table
    {
        $table = new Table([Column::text(''), 'spent', 'max', Column::text('budget')]);
        foreach ($audit->results as ['budget' => $budget, 'ok' => $isKept, 'spent' => $value, 'at' => $at]) {
            $unit = $budget->measure->metric->unit;
            [$spent, $max] = [Format::of($unit, $value), Format::of($unit, $budget->max)];
            if (!$isKept) {
                $table->add([
                    new Cell('BROKEN', Style::Bad),
                    $spent === $max ? "over $spent" : $spent,
                    $max,
                    $budget->text . ($at === null ? '' : ", at $at"),
                ]);
            }
        }
        return $table;
    }
}
