<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Neighbours;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `show` prints: one function's costs, its callers and its callees. */
final class FunctionPage
{
    public function __construct(
        private readonly Figures $figures,
        private readonly string $name,
        private readonly Output $out,
    ) {
    }

    public function print(Neighbours $neighbours, string $key, ?int $limit): void
    {
        $this->out->heading($this->name);
        $place = Format::place($this->figures->file($this->name), (int) $this->figures->value($this->name, 'line'));
        if ($place !== null) {
            $this->out->paragraph($place, style: Style::Faint);
        }
        $this->costs();
        if ($this->figures->isStatement($this->name)) {
            (new StatementSections($this->figures, $this->out))->origins($this->name, $limit);
        }

        // Calls have a column of their own.
        $metric = $this->figures->metrics[$key === Metric::CALLS ? $this->figures->wallMetric() : $key];
        $this->neighbours('Callers', $neighbours->callers, $metric, $limit);
        $this->neighbours('Callees', $neighbours->callees, $metric, $limit);
        if ($this->overlap($neighbours->callers) || $this->overlap($neighbours->callees)) {
            $this->out->line();
            $this->out->note('With recursion, no row counts a moment twice, but different rows may overlap.');
        }
    }

    /** @param array<array<string, int|float>> $rows */
    private function overlap(array $rows): bool
    {
        $sum = round(array_sum(array_column($rows, Metric::WALL)), 3);
        return self::isRecursive($rows) || $sum > $this->figures->value($this->name, Metric::WALL);
    }

    /** @param array<array<string, int|float>> $rows */
    private static function isRecursive(array $rows): bool
    {
        return array_sum(array_column($rows, 'recursive_ct')) > 0;
    }

    private function costs(): void
    {
        $figures = $this->figures;
        $table = new Table([Column::text(''), 'self', '%', 'total', '%']);
        foreach ($figures->metrics as $metric) {
            $whole = $figures->total($metric->key);
            $own = $figures->value($this->name, $metric->selfKey());
            $table->add([
                $metric->description,
                ...$metric->isInclusive ? Cells::cost($metric, $own, $whole) : ['', ''],
                ...Cells::cost($metric, $figures->value($this->name, $metric->key), $whole, isBlame: false),
            ]);
        }
        $table->print($this->out);
    }

    /** @param array<array<string, int|float>> $rows */
    private function neighbours(string $title, array $rows, Metric $metric, ?int $limit): void
    {
        if ($rows === []) {
            return;
        }
        $table = new Table([
            $metric->label,
            $metric->isSigned ? '' : '% of it',
            $this->figures->metrics[Metric::CALLS]->label,
            self::isRecursive($rows) ? 'recursive' : null,
            Column::text('function'),
        ]);
        $shown = array_slice($rows, 0, $limit, true);
        foreach ($shown as $name => $row) {
            $table->add([
                ...Cells::cost($metric, $row[$metric->key], $this->figures->value($this->name, $metric->key)),
                Format::count($row['ct']),
                $row['recursive_ct'] > 0 ? Format::count($row['recursive_ct']) : '',
                Cells::name($this->figures, "$name"),
            ]);
        }
        $table->print($this->out, $title, count($rows) - count($shown));
    }
}
