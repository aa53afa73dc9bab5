<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Budget;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Names;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Spelling;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Run\Flags;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/** @phpstan-type Result array{budget: string, ok: bool, value: int|float, max: int|float, matched: int} */
final class CheckCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'fail when a budget is broken, for CI',
            operands: ['FILE...'],
            options: [
                new Option('max', 'FUNCTION:METRIC=N; give any number', 'BUDGET', required: true, repeatable: true),
                Option::json(),
            ],
            examples: [
                "xprof check app.xprof --max 'main():wt=200ms'" => 'The whole run may take 200 ms.',
                "xprof check profiles/ --max 'sql::*:ct=20' --max 'main():pmu=8M'"
                    => 'No request may run more than 20 queries, or raise the memory peak by more than 8 MiB.',
            ],
            details: 'Each file is checked by itself, a merged one per run. The exit status is 1 if a budget is broken.

FUNCTION is a whole name, or the start of some followed by *. METRIC is one of ' . Measure::choices() . ", with
self_ before it to leave out the callees. N takes us, ms, s or min for a time, and K, M or G for a size. Counts make
the best budgets: they do not depend on the machine's speed.",
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $budgets = array_map(Budget::parse(...), $arguments->values('max'));
        $files = [];
        foreach (Loader::each(Loader::files($arguments->operands), $console->err) as $file => $profile) {
            $figures = new Figures($profile);
            $results = array_map(static fn (Budget $budget) => self::result($budget, $figures, $file), $budgets);
            $files[] = [
                'file' => $file,
                'ok' => !in_array(false, array_column($results, 'ok'), true),
                'budgets' => $results,
                'notes' => self::notes($budgets, $figures),
            ];
        }

        $all = array_merge(...array_column($files, 'budgets'));
        $broken = count(array_filter($all, static fn (array $result) => !$result['ok']));
        if ($arguments->has('json')) {
            $console->out->json(['ok' => $broken === 0, 'files' => $files]);
            return $broken === 0 ? 0 : Failure::NEGATIVE;
        }
        foreach ($files as $file) {
            $console->out->paragraph($file['file'], style: Style::Strong);
            self::printResults($budgets, $file['budgets'], $console->out);
            array_map($console->out->note(...), $file['notes']);
            $console->out->line();
        }
        $console->out->paragraph(
            ($broken === 0 ? 'Kept: ' : "Broken: $broken of ") . Format::counted(count($all), 'budget'),
            style: $broken === 0 ? Style::Good : Style::Bad,
        );
        return $broken === 0 ? 0 : Failure::NEGATIVE;
    }

    /** @return Result */
    private static function result(Budget $budget, Figures $figures, string $file): array
    {
        $spent = $budget->spent($figures, $file);
        return [
            'budget' => $budget->text,
            'ok' => $spent <= $budget->max,
            'value' => $spent,
            'max' => $budget->max,
            'matched' => count($budget->matches($figures)),
        ];
    }

    /**
     * @param list<Budget> $budgets
     * @return list<string>
     */
    private static function notes(array $budgets, Figures $figures): array
    {
        $notes = $figures->meta['notes'];
        if ($figures->meta['runs'] > 1) {
            $notes[] = "The figures are the mean of {$figures->meta['runs']} runs.";
        }
        foreach ($budgets as $budget) {
            if ($budget->matches($figures) === []) {
                $notes[] = "Nothing matches '$budget->pattern', so it counts as 0" . self::why($budget, $figures) . '.';
            } elseif ($budget->needsTree($figures) && $figures->meta['stacks'] !== 'exact') {
                $notes[] = "The figure of '$budget->pattern' is an estimate, as the profile lacks the whole call tree.";
            }
        }
        return array_values(array_unique($notes));
    }

    private static function why(Budget $budget, Figures $figures): string
    {
        if (Figures::isStatement($budget->pattern) && ($figures->meta['flags'] & Flags::bit('io')) === 0) {
            return ' (the profile was recorded without the io flag)';
        }
        $meant = Names::meantBy(rtrim($budget->pattern, '*'), $figures->names());
        return count($meant) === 1 ? " (did you mean $meant[0]?)" : Spelling::hint($budget->pattern, $figures->names());
    }

    /**
     * @param list<Budget> $budgets
     * @param list<Result> $results
     */
    private static function printResults(array $budgets, array $results, Output $out): void
    {
        $table = new Table([Column::text(''), Column::figure('spent'), Column::figure('max'), Column::text('budget')]);
        foreach ($results as $index => $result) {
            $unit = $budgets[$index]->measure->metric->unit();
            [$spent, $max] = [Format::of($unit, $result['value']), Format::of($unit, $result['max'])];
            $table->add([
                $result['ok'] ? new Cell('ok', Style::Good) : new Cell('BROKEN', Style::Bad),
                !$result['ok'] && $spent === $max ? "over $spent" : $spent,
                $max,
                $result['budget'],
            ]);
        }
        $table->print($out);
    }
}
