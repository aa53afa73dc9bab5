<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Audit;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `check` prints. */
final class CheckPage
{
    /** @param list<Audit> $audits */
    public static function print(array $audits, Output $out): void
    {
        $all = 0;
        foreach ($audits as $audit) {
            $out->paragraph($audit->file, style: Style::Strong);
            Overview::printSubject($audit->meta['subject'], $audit->meta['labels'], $out);
            self::table($audit)->print($out);
            array_map($out->note(...), $audit->notes);
            $out->line();
            $all += count($audit->results);
        }
        $broken = Audit::brokenIn($audits);
        $out->paragraph(
            ($broken === 0 ? 'Kept: ' : "Broken: $broken of ") . Format::counted($all, 'budget'),
            style: $broken === 0 ? Style::Good : Style::Bad,
        );
    }

    private static function table(Audit $audit): Table
    {
        $table = new Table([Column::text(''), Column::figure('spent'), Column::figure('max'), Column::text('budget')]);
        foreach ($audit->results as ['budget' => $budget, 'ok' => $isKept, 'spent' => $value]) {
            $unit = $budget->measure->metric->unit;
            [$spent, $max] = [Format::of($unit, $value), Format::of($unit, $budget->max)];
            $table->add([
                $isKept ? new Cell('ok', Style::Good) : new Cell('BROKEN', Style::Bad),
                !$isKept && $spent === $max ? "over $spent" : $spent,
                $max,
                $budget->text,
            ]);
        }
        return $table;
    }
}
