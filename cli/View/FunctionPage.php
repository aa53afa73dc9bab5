<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Neighbours;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/** What `show` prints: one function's costs, its callers and its callees. */
final class FunctionPage
{
    public function __construct(
        private readonly Figures $figures,
        private readonly string $name,
        private readonly Output $out,
    ) {
    }

    public function print(Neighbours $neighbours, Metric $metric, ?int $limit): void
    {
        $this->out->heading($this->name);
        $file = $this->figures->file($this->name);
        if ($file !== null) {
            $line = $this->figures->value($this->name, 'line');
            $this->out->paragraph($line > 0 ? "$file:$line" : $file, style: Style::Faint);
        }
        $this->costs();

        // Calls have a column of their own.
        $metric = $metric === Metric::Calls ? Metric::Wall : $metric;
        $this->neighbours('Callers', $neighbours->callers, $metric, $limit);
        $this->neighbours('Callees', $neighbours->callees, $metric, $limit);
        if (self::isRecursive($neighbours->callers) || self::isRecursive($neighbours->callees)) {
            $this->out->line();
            $this->out->note('The cost of a recursive call is counted once, with the call that it is inside.');
        }
    }

    /** @param array<array<string, int>> $rows */
    private static function isRecursive(array $rows): bool
    {
        return array_sum(array_column($rows, 'recursive_ct')) > 0;
    }

    private function costs(): void
    {
        $figures = $this->figures;
        $table = new Table([
            Column::text(''),
            Column::figure('self'),
            Column::figure('%'),
            Column::figure('total'),
            Column::figure('%'),
        ]);
        foreach (array_filter(Metric::cases(), $figures->has(...)) as $metric) {
            $whole = $figures->total($metric);
            $ownKey = $figures->selfKey($metric);
            $table->add([
                $metric === Metric::Calls ? Cells::label($figures, $metric) : $metric->description(),
                ...$ownKey === 'ct' ? ['', ''] : Cells::cost($metric, $figures->value($this->name, $ownKey), $whole),
                ...Cells::cost($metric, $figures->value($this->name, $metric->value), $whole, isBlame: false),
            ]);
        }
        $table->print($this->out);
    }

    /** @param array<array<string, int>> $rows */
    private function neighbours(string $title, array $rows, Metric $metric, ?int $limit): void
    {
        if ($rows === []) {
            return;
        }
        $isRecursive = self::isRecursive($rows);
        $table = new Table([
            Column::figure($metric->label()),
            Column::figure($metric === Metric::Memory ? '' : '% of it'),
            Column::figure(Cells::label($this->figures, Metric::Calls)),
            ...$isRecursive ? [Column::figure('recursive')] : [],
            Column::text('function'),
        ]);
        $shown = array_slice($rows, 0, $limit, true);
        foreach ($shown as $name => $row) {
            $table->add([
                ...Cells::cost($metric, $row[$metric->value], $this->figures->value($this->name, $metric->value)),
                Format::count($row['ct']),
                ...$isRecursive ? [$row['recursive_ct'] > 0 ? Format::count($row['recursive_ct']) : ''] : [],
                Cells::name($this->figures, "$name"),
            ]);
        }
        $this->out->heading($title);
        $table->print($this->out);
        Table::printRest(count($rows) - count($shown), $this->out);
    }
}
