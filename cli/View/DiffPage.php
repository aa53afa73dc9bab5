<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\HolderChanges;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Noise\Change;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Unit;

/**
 * What `diff` prints of the functions.
 *
 * @phpstan-import-type Pair from Diff
 */
final class DiffPage
{
    private const PAIR_COLUMNS = ['before', 'after', 'change', '%'];

    /** @param bool $listsNoise whether the changes that may be noise get a table, and not just a line */
    public function __construct(
        private readonly Diff $diff,
        private readonly Output $out,
        private readonly bool $listsNoise,
    ) {
    }

    public function print(Measure $order, ?int $limit): void
    {
        $key = $order->keyIn($this->diff->after);
        array_map($this->out->note(...), [...$this->diff->notes(), ...NoiseNotes::of($this->diff->noise, $key)]);
        $this->totals($order, $key);
        $holders = HolderChanges::of($this->diff);
        if ($holders !== null) {
            HoldersSection::printChanges($holders, $this->out, $limit);
        }

        $countsCalls = isset($this->diff->metrics()[Metric::CALLS]) && $this->diff->after->countsCalls();
        $hasChanges = !($countsCalls && $order->metric->key === Metric::CALLS) && $this->costs($order, $key, $limit);
        if ($countsCalls) {
            $this->calls($limit);
        }
        $this->countNoise($key);
        if ($hasChanges && $this->diff->noise === null && $this->diff->samples !== null) {
            $this->out->line();
            $this->out->note(NoiseNotes::tooFew(...$this->diff->samples));
        }
    }

    /** @return bool whether any differ */
    private function costs(Measure $order, string $key, ?int $limit): bool
    {
        $what = ($order->isOwn ? 'self ' : 'total ') . $order->metric->description;
        $changes = $this->diff->changes($key);
        $proven = $this->diff->noise?->changes($key);
        $listed = $proven === null ? $changes : array_map(static fn (Change $change) => $change->effect(), $proven);
        $typical = $proven === null ? $what : "$what, in a typical run";
        $this->functions("Worse: $typical", array_filter($listed, static fn ($by) => $by > 0), $order, $limit);
        $this->functions("Better: $typical", array_filter($listed, static fn ($by) => $by < 0), $order, $limit);
        if ($proven === []) {
            $this->out->line();
            $where = $this->diff->noise->untestedShare() > 0 ? ', in the routes that were tested' : '';
            $this->out->paragraph("No function's $what changed by more than noise$where.", style: Style::Strong);
        }
        if ($proven !== null && $this->listsNoise) {
            $rest = array_diff_key($changes, $proven);
            $this->functions("{$this->unproven()}: mean $what", $rest, $order, $limit);
        }
        return $changes !== [];
    }

    private function calls(?int $limit): void
    {
        $calls = Measure::parse(Metric::CALLS);
        $changes = $this->diff->changes(Metric::CALLS);
        $proven = $this->diff->noise?->changes(Metric::CALLS);
        $listed = $proven === null ? $changes : array_map(static fn (Change $change) => $change->effect(), $proven);
        $this->functions('Calls that changed', $listed, $calls, $limit);
        if ($this->listsNoise) {
            $this->functions("{$this->unproven()}: mean calls", array_diff_key($changes, $listed), $calls, $limit);
        }
        if ($listed + $changes === []) {
            $this->out->line();
            $this->out->paragraph('Every function is called as often as before.');
        }
    }

    private function unproven(): string
    {
        return 'Within noise' . ($this->diff->noise?->untestedShare() > 0 ? ' or not tested' : '');
    }

    private function countNoise(string $key): void
    {
        $noise = $this->listsNoise ? null : $this->diff->noise;
        $count = $noise === null ? 0 : count(array_diff_key($this->diff->changes($key), $noise->changes($key)));
        if ($count > 0) {
            $this->out->line();
            $functions = Format::counted($count, 'function');
            $this->out->paragraph("{$this->unproven()}: $functions; any --limit lists them.", style: Style::Faint);
        }
    }

    /** Only the calls and the metric that ranks the functions are tested. */
    private function totals(Measure $order, string $key): void
    {
        $noise = $this->diff->noise;
        $table = new Table([Column::text(''), ...self::PAIR_COLUMNS, $noise === null ? null : Column::text('')]);
        foreach ($this->diff->metrics() as $metric) {
            $total = $this->diff->total($metric->key);
            $tested = [$order->metric->key => $key, Metric::CALLS => Metric::CALLS][$metric->key] ?? null;
            $proven = $tested === null ? null : $noise?->total($tested);
            $remark = match (true) {
                $proven !== null => self::typicalTotal($metric, $proven, $total),
                $total['change'] == 0 => '',
                default => $tested === null ? 'not tested' : 'within noise',
            };
            $table->add([
                $metric->description,
                ...self::pairCells($metric, $total, isDoubtful: $noise !== null && $proven === null),
                new Cell($remark, Style::Faint),
            ]);
        }
        $this->out->line();
        $table->print($this->out);
    }

    /**
     * What is proven of a total, if that is not the mean's change.
     *
     * @param Pair $mean
     */
    private static function typicalTotal(Metric $metric, Change $proven, array $mean): string
    {
        $change = Format::signed($metric->unit, $proven->pair()['change']);
        return $proven->isInSomeRuns || $change === Format::signed($metric->unit, $mean['change'])
            ? ''
            : "$change in a typical run" . ($proven->route === null ? '' : " of $proven->route");
    }

    /** @param array<int|float> $changes by name */
    private function functions(string $title, array $changes, Measure $measure, ?int $limit): void
    {
        if ($changes === []) {
            return;
        }
        $key = $measure->keyIn($this->diff->after);
        $names = array_slice(array_keys($changes), 0, $limit);
        $proven = array_intersect_key($this->diff->noise?->changes($key) ?? [], array_flip($names));
        $where = array_filter(array_map(self::where(...), $proven));
        $showsCalls = $measure->metric->key !== Metric::CALLS && isset($this->diff->metrics()[Metric::CALLS]);
        $table = new Table([
            ...self::PAIR_COLUMNS,
            $showsCalls ? Column::optional('calls') : null,
            Column::text('function'),
            $where === [] ? null : Column::text('in'),
        ]);
        foreach ($names as $name) {
            $calls = $showsCalls ? $this->changeInCalls("$name", isset($proven[$name])) : 0;
            $isGone = !isset($this->diff->after->functions[$name]);
            $table->add([
                ...self::pairCells(
                    $measure->metric,
                    isset($proven[$name]) ? $proven[$name]->pair() : $this->diff->of("$name", $key),
                    $isGone ? 'gone' : (isset($this->diff->before->functions[$name]) ? null : 'new'),
                    $this->diff->noise !== null && !isset($proven[$name]),
                ),
                $calls == 0 ? new Cell('same', Style::Faint) : Format::signed(Unit::Count, $calls),
                Cells::name($isGone ? $this->diff->before : $this->diff->after, "$name"),
                $where[$name] ?? '',
            ]);
        }
        $table->print($this->out, $title, count($changes) - count($names));
    }

    /** In a typical run, if the row is and that change is proven; or else in the mean. So 0 means no difference. */
    private function changeInCalls(string $name, bool $isTypical): int|float
    {
        $proven = $isTypical ? $this->diff->noise?->changes(Metric::CALLS)[$name] ?? null : null;
        return ($proven?->pair() ?? $this->diff->of($name, Metric::CALLS))['change'];
    }

    /** The runs that its figures are of, unless that is all of them. */
    private static function where(Change $change): string
    {
        return implode(', ', array_filter([$change->route, $change->isInSomeRuns ? 'some runs: the mean' : null]));
    }

    /**
     * @param Pair $pair
     * @param ?string $verdict in the place of the percentage
     * @param bool $isDoubtful whether the change may be noise, and so is neither good nor bad
     * @return list<Cell|string>
     */
    private static function pairCells(
        Metric $metric,
        array $pair,
        ?string $verdict = null,
        bool $isDoubtful = false,
    ): array {
        ['before' => $before, 'after' => $after, 'change' => $change] = $pair;
        $style = $change == 0 || $isDoubtful ? Style::Faint : ($change > 0 ? Style::Bad : Style::Good);
        $percent = Format::share($change, $before);
        return [
            Cells::amount($metric, $before),
            Cells::amount($metric, $after),
            new Cell(Format::signed($metric->unit, $change), $style),
            new Cell($verdict ?? ($change > 0 && $percent !== '' ? "+$percent" : $percent), $style),
        ];
    }
}
