<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Unit;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/**
 * What `diff` prints.
 *
 * @phpstan-import-type Pair from Diff
 */
final class DiffPage
{
    public function __construct(private readonly Diff $diff, private readonly Output $out)
    {
    }

    /** @param list<string> $paths of before and after */
    public function print(array $paths, Measure $order, ?int $limit): void
    {
        foreach ([['Before', $this->diff->before], ['After ', $this->diff->after]] as $side => [$label, $figures]) {
            $runs = $figures->meta['runs'] > 1 ? ", the mean of {$figures->meta['runs']} runs" : '';
            $this->out->paragraph($paths[$side] . $runs, $this->out->paint($label, Style::Strong) . '  ');
        }
        foreach ($this->diff->notes() as $note) {
            $this->out->note($note);
        }
        $this->totals();

        $hasCalls = isset($this->diff->metrics()[Metric::CALLS]);
        if ($order->metric->key !== Metric::CALLS) {
            $changes = $this->diff->changes($order->keyIn($this->diff->after));
            $what = ($order->isOwn ? 'self ' : 'total ') . $order->metric->description;
            $this->functions("Worse: $what", array_filter($changes, static fn ($by) => $by > 0), $order, $limit);
            $this->functions("Better: $what", array_filter($changes, static fn ($by) => $by < 0), $order, $limit);
        }
        $calls = Measure::parse(Metric::CALLS);
        if ($hasCalls && !$this->functions('Calls that changed', $this->diff->changes('ct'), $calls, $limit)) {
            $this->out->line();
            $this->out->paragraph('Every function is called as often as before.');
        }
    }

    private function totals(): void
    {
        $table = new Table([Column::text(''), ...self::pairColumns()]);
        foreach ($this->diff->metrics() as $metric) {
            $table->add([$metric->description, ...self::pairCells($metric, $this->diff->total($metric->key))]);
        }
        $this->out->line();
        $table->print($this->out);
    }

    /**
     * @param array<int|float> $changes by name
     * @return bool whether there were any
     */
    private function functions(string $title, array $changes, Measure $measure, ?int $limit): bool
    {
        if ($changes === []) {
            return false;
        }
        $showsCalls = $measure->metric->key !== Metric::CALLS && isset($this->diff->metrics()[Metric::CALLS]);
        $table = new Table([
            ...self::pairColumns(),
            ...$showsCalls ? [Column::optional('calls')] : [],
            Column::text('function'),
        ]);
        $names = array_slice(array_keys($changes), 0, $limit);
        foreach ($names as $name) {
            $calls = $this->diff->of("$name", 'ct')['change'];
            $callsCell = $calls == 0 ? new Cell('same', Style::Faint) : Format::signed(Unit::Count, $calls);
            $isGone = !isset($this->diff->after->functions[$name]);
            $table->add([
                ...self::pairCells(
                    $measure->metric,
                    $this->diff->of("$name", $measure->keyIn($this->diff->after)),
                    $isGone ? 'gone' : (isset($this->diff->before->functions[$name]) ? null : 'new'),
                ),
                ...$showsCalls ? [$callsCell] : [],
                Cells::name($isGone ? $this->diff->before : $this->diff->after, "$name"),
            ]);
        }
        $this->out->heading($title);
        $table->print($this->out);
        Table::printRest(count($changes) - count($names), $this->out);
        return true;
    }

    /** @return list<Column> */
    private static function pairColumns(): array
    {
        return array_map(Column::figure(...), ['before', 'after', 'change', '%']);
    }

    /**
     * @param Pair $pair
     * @param ?string $verdict in the place of the percentage
     * @return list<Cell|string>
     */
    private static function pairCells(Metric $metric, array $pair, ?string $verdict = null): array
    {
        ['before' => $before, 'after' => $after, 'change' => $change] = $pair;
        $style = $change == 0 ? Style::Faint : ($change > 0 ? Style::Bad : Style::Good);
        $percent = Format::share($change, $before);
        return [
            Cells::amount($metric, $before),
            Cells::amount($metric, $after),
            new Cell(Format::signed($metric->unit, $change), $style),
            new Cell($verdict ?? ($change > 0 && $percent !== '' ? "+$percent" : $percent), $style),
        ];
    }
}
