<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Collector;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Statements;
use Xprof\Cli\Analysis\Waiting;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/** The sections of a summary that appear only when there is something to say. */
final class SummarySections
{
    private const ROWS = 5;
    private const LEAST_ROW_SHARE = 0.01;
    private const LEAST_PATH_SHARE = 0.1;

    public function __construct(private readonly Figures $figures, private readonly Output $out)
    {
    }

    public function memory(Metric $metric): void
    {
        $whole = $this->figures->total($metric);
        $title = match ($metric) {
            Metric::AtPeak => 'Who held the memory at its peak',
            Metric::Live => 'Who still held memory at the end',
            default => 'Who allocated the most',
        };
        $holders = Memory::holders($this->figures, $metric);
        // No process ever held a sum of heaps.
        $runs = $metric === Metric::Allocated ? 1 : $this->figures->meta['runs'];
        $this->blame("$title: " . Format::bytes($whole / $runs) . self::perRun($runs), $holders, $metric, $runs);
    }

    public function objects(): void
    {
        $objects = array_slice($this->figures->meta['objects'], 0, self::ROWS, true);
        if ($objects === []) {
            return;
        }
        $runs = $this->figures->meta['runs'];
        $table = new Table([Column::figure('objects'), Column::text('class')]);
        foreach ($objects as $class => $count) {
            $table->add([Format::count($count / $runs), "$class"]);
        }
        $all = array_sum($this->figures->meta['objects']) / $runs;
        $this->out->heading('Objects alive at the end: ' . Format::count($all) . self::perRun($runs));
        $table->print($this->out);
    }

    public function waiting(): void
    {
        $waited = Waiting::total($this->figures);
        $whole = $this->figures->total(Metric::Wall);
        if (Waiting::isNotable($this->figures)) {
            $title = 'Waiting, off the CPU: ' . Format::time($waited) . ' (' . Format::share($waited, $whole) . ')';
            $this->blame($title, Waiting::byFunction($this->figures), Metric::Wall);
            if (Waiting::wasMachineBusy($this->figures)) {
                $hint = 'Even plain PHP code waited, so the machine was probably busy: go by CPU time.';
                $this->out->paragraph($hint, '  ', Style::Warning);
            }
        }
    }

    public function statements(): void
    {
        $statements = Statements::costliest($this->figures);
        if ($statements === []) {
            return;
        }
        $whole = $this->figures->total(Metric::Wall);
        $table = new Table([
            Column::figure('time'),
            Column::figure('%'),
            Column::figure('calls'),
            Column::optional($this->isEstimate() ? 'probably from' : 'mostly from', isText: true),
            Column::text('statement'),
        ]);
        foreach (array_slice($statements, 0, self::ROWS) as $row) {
            $table->add([
                ...Cells::cost(Metric::Wall, $row['wt'], $whole),
                Format::count($row['ct']),
                Cells::name($this->figures, (string) $row['caller']),
                $row['name'],
            ]);
        }
        $this->out->heading(sprintf(
            'Queries and requests: %s in %s, %s distinct',
            Format::count(array_sum(array_column($statements, 'ct'))),
            Format::time(array_sum(array_column($statements, 'wt'))),
            Format::count(count($statements)),
        ));
        $table->print($this->out);
    }

    public function repeatedStatements(): void
    {
        $patterns = Statements::repeated($this->figures);
        if ($patterns === []) {
            return;
        }
        $this->out->heading('N+1: one statement many times, where one for all the rows may do');
        foreach (array_slice($patterns, 0, self::ROWS) as $row) {
            $through = $row['caller'] === $row['loop'] ? '' : " through {$row['caller']}";
            $this->out->paragraph($row['name'], '  ', Style::Warning);
            $this->out->paragraph(sprintf(
                'ran %s times (%s) in a loop of %s%s',
                Format::count($row['ct']),
                Format::time($row['wt']),
                $row['loop'],
                $through,
            ), '    ');
        }
        Table::printRest(count($patterns) - self::ROWS, $this->out, '');
        if ($this->isEstimate()) {
            $this->out->note('The loops are estimated from edges; the stacks flag makes them exact.');
        }
    }

    public function collector(): void
    {
        $collector = Collector::of($this->figures);
        $gc = $this->figures->meta['gc'];
        if ($collector === null || $gc === null || !$collector->isCostly) {
            return;
        }
        $mostly = $this->isEstimate() ? 'probably' : 'mostly';
        $cost = Format::time($gc['wt']) . ' (' . Format::share($collector->share, 1) . ')';
        $this->out->heading("The cycle collector: $cost" . ($collector->isWasteful ? ', and it frees little' : ''));
        $this->out->paragraph(sprintf(
            '%s%s, the longest %s, examined %s and freed %s.',
            Format::counted($gc['runs'], 'run'),
            $collector->trigger === null ? '' : ", $mostly under $collector->trigger",
            Format::time($gc['max_wt']),
            Format::counted($gc['roots'], 'root'),
            Format::counted($gc['collected'], 'value'),
        ), '  ');
        if ($collector->isWasteful) {
            $this->out->paragraph('Try gc_disable() around that code, and gc_enable() after it.', '  ', Style::Warning);
        }
    }

    public function heaviestPath(Metric $metric): void
    {
        $tree = $this->figures->tree();
        $costs = $tree->inclusive($metric);
        // Without main(), and with a function that calls itself only once.
        $path = array_values(array_filter(
            $tree->heaviestPath($metric, self::LEAST_PATH_SHARE),
            static fn (int $node) => $node > 0 && $tree->names[$node] !== $tree->names[$tree->parents[$node]],
        ));
        if (count($path) < 2) {
            return;
        }
        $table = new Table([Column::figure('total'), Column::figure('%'), Column::text('each calls the next')]);
        $skipped = count($path) - 2 - self::ROWS;
        foreach ($path as $step => $node) {
            if ($skipped < 2 || $step < 2 || $step >= 2 + $skipped) {
                $name = Cells::name($this->figures, $tree->names[$node]);
                $table->add([...Cells::cost($metric, $costs[$node], $costs[0], isBlame: false), $name]);
            } elseif ($step === 2) {
                $table->add(['', '', "… $skipped more"]);
            }
        }
        $this->out->heading('The heaviest path' . ($this->isEstimate() ? ', estimated from the edges' : ''));
        $table->print($this->out);
    }

    private static function perRun(int $runs): string
    {
        return $runs > 1 ? ' per run' : '';
    }

    /** Whether the stacks, and so whoever is blamed, are a guess from the edges. */
    private function isEstimate(): bool
    {
        return $this->figures->meta['stacks'] === 'estimated';
    }

    /**
     * @param list<array{name: string, caller: ?string, cost: int}> $rows
     * @param int $runs what to divide the figures by
     */
    private function blame(string $title, array $rows, Metric $metric, int $runs = 1): void
    {
        $whole = $this->figures->total($metric);
        $rows = array_filter(
            array_slice($rows, 0, self::ROWS),
            static fn (array $row, int $rank) => $rank === 0 || $row['cost'] >= $whole * self::LEAST_ROW_SHARE,
            ARRAY_FILTER_USE_BOTH,
        );
        if ($rows === []) {
            return;
        }
        $from = $this->isEstimate() ? 'probably called from' : 'called from';
        $table = new Table([
            Column::figure('self'),
            Column::figure('%'),
            Column::text('function'),
            Column::text(array_filter(array_column($rows, 'caller')) === [] ? '' : $from),
        ]);
        foreach ($rows as $row) {
            $table->add([
                ...Cells::cost($metric, $row['cost'] / $runs, $whole / $runs),
                Cells::name($this->figures, $row['name']),
                Cells::name($this->figures, (string) $row['caller']),
            ]);
        }
        $this->out->heading($title);
        $table->print($this->out);
    }
}
