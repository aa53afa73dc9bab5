<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outliers\Cause;
use Xprof\Cli\Analysis\Outliers\Outliers;
use Xprof\Cli\Analysis\Outliers\Search;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;
use Xprof\Cli\Text\Unit;

/** What `outliers` prints. */
final class OutliersPage
{
    /** A cause with this share of the difference is told in full. So is the first. */
    private const DETAILED_SHARE = 0.1;

    private readonly Outliers $outliers;

    public function __construct(
        private readonly Search $search,
        private readonly ?int $limit,
        private readonly Output $out,
    ) {
        $this->outliers = $search->outliers;
    }

    public function print(): void
    {
        $this->routes();
        array_map($this->out->note(...), $this->search->notes);
        if ($this->outliers->total(Metric::WALL)['change'] < 1) {
            $this->out->line();
            $this->out->paragraph('The slowest runs take no longer than the typical ones.');
            return;
        }
        $this->causes();
        $this->counts('Queries and requests', 'statement', $this->outliers->statements());
        $this->counts('Called more often', 'function', $this->outliers->busier());
        $this->labels();
    }

    private function routes(): void
    {
        $columns = array_map(Column::figure(...), ['runs', 'typical', 'slow', 'extra']);
        $table = new Table([...$columns, Column::text($this->search->key)]);
        $shown = array_slice($this->outliers->routes, 0, $this->limit);
        foreach ($shown as ['split' => $split, 'typical' => $typical, 'slow' => $slow]) {
            $table->add([
                Format::count($split->group->runs),
                Format::time($typical),
                Format::time($slow),
                Format::signed(Unit::Microseconds, $slow - $typical),
                new Cell($split->group->key ?? ListPage::NO_KEY, Style::Accent),
            ]);
        }
        $this->out->paragraph('The slowest twentieth of the runs, against the middle half', style: Style::Strong);
        $table->print($this->out, rest: count($this->outliers->routes) - count($shown));
    }

    private function causes(): void
    {
        $causes = $this->outliers->causes() ?: array_slice($this->outliers->causes(false), 0, 1);
        $shown = array_slice($causes, 0, $this->limit);
        $table = new Table([
            ...array_map(Column::figure(...), ['explains', 'extra', 'slow runs']),
            Column::text('function'),
            ...$this->isMixed() ? [Column::optional($this->search->key, isText: true)] : [],
        ]);
        foreach ($shown as $cause) {
            $table->add([
                self::share($this->outliers->shareOf($cause->name)),
                Format::signed(Unit::Microseconds, $cause->time),
                "$cause->seenIn of $cause->slowRuns",
                $this->name($cause->name),
                ...$this->isMixed() ? [$cause->route ?? ListPage::NO_KEY] : [],
            ]);
        }
        $extra = Format::time($this->outliers->total(Metric::WALL)['change']);
        $this->out->heading('What takes the extra ' . ($this->isMixed() ? 'time' : "$extra of a slow run"));
        $table->print($this->out);
        Table::printRest(count($causes) - count($shown), $this->out);
        foreach ($shown as $rank => $cause) {
            if ($rank === 0 || $this->outliers->shareOf($cause->name) >= self::DETAILED_SHARE) {
                $this->details($cause);
            }
        }
    }

    private function details(Cause $cause): void
    {
        ['file' => $file, 'line' => $line] = $this->outliers->sources[$cause->name];
        $this->out->line();
        $this->out->paragraph($cause->name, '  ', Style::Strong);
        $facts = [
            'is in' => $file === null ? null : $file . ($line === null ? '' : ":$line"),
            'is called from' => $cause->caller,
            'spends most in' => $cause->mostlyIn,
            'is worst in' => Text::shellWord($cause->worst),
        ];
        foreach (array_filter($facts, is_string(...)) as $lead => $fact) {
            $this->out->paragraph($fact, '    ' . $this->out->paint(str_pad($lead, 15), Style::Faint));
        }
    }

    /** @param list<string> $names */
    private function counts(string $title, string $noun, array $names): void
    {
        if ($names === []) {
            return;
        }
        $hasCalls = isset($this->outliers->metrics[Metric::CALLS]);
        $table = new Table([
            Column::figure('extra'),
            ...$hasCalls ? [Column::figure('typical calls'), Column::figure('slow calls')] : [],
            Column::text($noun),
            ...$this->isMixed() ? [Column::optional($this->search->key, isText: true)] : [],
        ]);
        $shown = array_slice($names, 0, $this->limit);
        foreach ($shown as $name) {
            $calls = $this->outliers->of($name, Metric::CALLS);
            $table->add([
                Format::signed(Unit::Microseconds, $this->outliers->of($name, Metric::WALL)['change']),
                ...$hasCalls ? [Format::count($calls['before']), Format::count($calls['after'])] : [],
                $this->name($name),
                ...$this->isMixed() ? [$this->outliers->sources[$name]['route'] ?? ListPage::NO_KEY] : [],
            ]);
        }
        $table->print($this->out, $title, count($names) - count($shown));
    }

    private function labels(): void
    {
        $labels = $this->outliers->labels();
        if ($labels === []) {
            return;
        }
        $table = new Table([
            ...array_map(Column::figure(...), ['explains', 'typical runs', 'slow runs']),
            Column::text('label'),
            ...$this->isMixed() ? [Column::optional($this->search->key, isText: true)] : [],
        ]);
        $shown = array_slice($labels, 0, $this->limit);
        foreach ($shown as $label) {
            $table->add([
                self::share($label['share']),
                "{$label['typical']} of {$label['typical_runs']}",
                "{$label['slow']} of {$label['slow_runs']}",
                "{$label['key']}={$label['value']}",
                ...$this->isMixed() ? [$label['route'] ?? ListPage::NO_KEY] : [],
            ]);
        }
        $table->print($this->out, 'Labels of the slow runs', count($labels) - count($shown));
    }

    private function isMixed(): bool
    {
        return count($this->outliers->routes) > 1;
    }

    private function name(string $name): Cell
    {
        return new Cell($name, $this->outliers->sources[$name]['own'] ? Style::Accent : Style::Plain);
    }

    private static function share(float $share): Cell
    {
        return new Cell(Format::share($share, 1), $share >= self::DETAILED_SHARE ? Style::Bad : Style::Plain);
    }
}
