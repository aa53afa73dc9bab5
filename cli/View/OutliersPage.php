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
        if ($this->outliers->extraTime() < 1) {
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
        $table = new Table(['runs', 'typical', 'slow', 'extra', Column::text($this->search->key)]);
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
        $extra = Format::time($this->outliers->extraTime());
        $title = 'What takes the extra ' . ($this->isMixed() ? 'time' : "$extra of a slow run");
        $rows = array_map(fn (Cause $cause) => [
            self::share($this->outliers->shareOf($cause->name)),
            Format::signed(Unit::Microseconds, $cause->time),
            "$cause->seenIn of $cause->slowRuns",
            $this->name($cause->name),
            $cause->route ?? ListPage::NO_KEY,
        ], $causes);
        $this->table($title, ['explains', 'extra', 'slow runs', Column::text('function')], $rows);
        foreach (array_slice($causes, 0, $this->limit) as $rank => $cause) {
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
            'is in' => Format::place($file, $line),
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
        $rows = [];
        foreach ($names as $name) {
            $calls = $this->outliers->of($name, Metric::CALLS);
            $rows[] = [
                Format::signed(Unit::Microseconds, $this->outliers->of($name, Metric::WALL)['change']),
                Format::count($calls['before']),
                Format::count($calls['after']),
                $this->name($name),
                $this->outliers->sources[$name]['route'] ?? ListPage::NO_KEY,
            ];
        }
        $calls = isset($this->outliers->metrics[Metric::CALLS]) ? ['typical calls', 'slow calls'] : [null, null];
        $this->table($title, ['extra', ...$calls, Column::text($noun)], $rows);
    }

    private function labels(): void
    {
        $rows = array_map(static fn (array $label) => [
            self::share($label['share']),
            "{$label['typical']} of {$label['typical_runs']}",
            "{$label['slow']} of {$label['slow_runs']}",
            "{$label['key']}={$label['value']}",
            $label['route'] ?? ListPage::NO_KEY,
        ], $this->outliers->labels());
        $columns = ['explains', 'typical runs', 'slow runs', Column::text('label')];
        $this->table('Labels of the slow runs', $columns, $rows);
    }

    /**
     * @param list<Column|string|null> $columns
     * @param list<list<Cell|string>> $rows each ends with its route, which gets a column if there are several
     */
    private function table(string $title, array $columns, array $rows): void
    {
        $table = new Table([...$columns, $this->isMixed() ? Column::optional($this->search->key, isText: true) : null]);
        $shown = array_slice($rows, 0, $this->limit);
        array_map($table->add(...), $shown);
        if ($rows !== []) {
            $table->print($this->out, $title, count($rows) - count($shown));
        }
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
