<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Blame;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Groups;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** The sections of a summary. Summary decides which to print. */
final class SummarySections
{
    private const STEPS_UNDER_FRAMEWORK = 8;
    public const ROWS = 5;
    private const LEAST_ROW_SHARE = 0.01;

    private readonly int $rows;

    /** @param ?int $limit the most rows in a table; with null, a few, and only those that matter */
    public function __construct(
        private readonly Figures $figures,
        private readonly Output $out,
        private readonly ?int $limit,
    ) {
        $this->rows = $limit ?? self::ROWS;
    }

    /** @param list<Finding> $findings those that have no section of their own */
    public function remarks(array $findings): void
    {
        foreach (array_unique(array_column($findings, 'title')) as $title) {
            $this->out->heading($title);
            foreach (array_filter($findings, static fn (Finding $one) => $one->title === $title) as $finding) {
                $this->out->paragraph($finding->text(), '  ', Style::Warning);
            }
        }
    }

    public function memory(string $metric): void
    {
        $whole = $this->figures->total($metric);
        $title = match ($metric) {
            Metric::AT_PEAK => 'Who held the memory at its peak',
            Metric::LIVE => 'Who still held memory at the end',
            default => 'Who allocated the most',
        };
        $holders = Memory::holders($this->figures, $metric);
        // A sum of heaps would mislead, so merged runs show the mean.
        $runs = $metric === Metric::ALLOCATED ? 1 : $this->figures->meta['runs'];
        $title .= ': ' . Format::bytes($whole / $runs) . self::perRun($runs);
        if ($this->figures->hasFramework()) {
            // One function of the user's allocates through dozens of the framework's, each too small to be listed.
            $rows = array_map(static fn (array $row) => $row + ['caller' => $row['part']], Blame::culprits($holders));
            $this->blame($title, $rows, $metric, $runs, 'its largest part is in');
        } else {
            $this->blame($title, $holders, $metric, $runs);
        }
    }

    public function objects(): void
    {
        $objects = array_slice($this->figures->meta['objects'], 0, $this->rows, true);
        if ($objects === []) {
            return;
        }
        $runs = $this->figures->meta['runs'];
        $table = new Table(['objects', Column::text('class')]);
        foreach ($objects as $class => $count) {
            $table->add([Format::count($count / $runs), "$class"]);
        }
        $all = array_sum($this->figures->meta['objects']) / $runs;
        $table->print($this->out, 'Objects alive at the end: ' . Format::count($all) . self::perRun($runs));
    }

    /** @param list<Finding> $causes */
    public function waiting(array $causes): void
    {
        $waiting = $this->figures->waiting();
        $share = Format::share($waiting->total, $this->figures->total(Metric::WALL));
        $title = 'Waiting, off the CPU: ' . Format::time($waiting->total) . " ($share)";
        $this->blame($title, $waiting->byFunction, Metric::WALL);
        foreach ($causes as $cause) {
            $this->out->paragraph($cause->text(), '  ', Style::Warning);
        }
    }

    public function collector(): void
    {
        $collector = $this->figures->collector();
        $gc = $this->figures->meta['gc'];
        if ($collector === null || $gc === null) {
            return;
        }
        $mostly = $this->figures->isEstimate() ? 'probably' : 'mostly';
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
    }

    public function heaviestPath(string $metric): void
    {
        $steps = $this->limit ?? ($this->figures->hasFramework() ? self::STEPS_UNDER_FRAMEWORK : self::ROWS);
        PathTable::print($this->figures, $metric, $steps, $this->out);
    }

    /** With plugins, the question is which of them costs most; otherwise, which library does. */
    public function packages(Figures $figures): void
    {
        $key = "self_{$this->figures->timeMetric()}";
        $rows = Groups::ranked($figures, 'package', $key);
        if (count($rows) < 2) {
            $figures = $this->figures;
            $rows = Groups::ranked($figures, 'package', $key);
        }
        if (count($rows) > 1) {
            $rows = array_slice($rows, 0, $this->rows, true);
            GroupTable::print($figures, 'package', $rows, Measure::parse($key), $this->out);
        }
    }

    private static function perRun(int $runs): string
    {
        return $runs > 1 ? ' per run' : '';
    }

    /**
     * @param list<array{name: string, caller: ?string, cost: int|float, ...}> $rows
     * @param int $runs what to divide the figures by
     * @param ?string $from the heading of `caller`, where that is not the function's caller
     */
    private function blame(string $title, array $rows, string $metric, int $runs = 1, ?string $from = null): void
    {
        $whole = $this->figures->total($metric);
        $least = $this->limit === null ? $whole * self::LEAST_ROW_SHARE : 0;
        $rows = array_filter(
            array_slice($rows, 0, $this->rows),
            static fn (array $row, int $rank) => $rank === 0 || $row['cost'] >= $least,
            ARRAY_FILTER_USE_BOTH,
        );
        if ($rows === []) {
            return;
        }
        $from ??= $this->figures->isEstimate() ? 'probably called from' : 'called from';
        $hasCallers = array_filter(array_column($rows, 'caller')) !== [];
        $table = new Table(['self', '%', Column::text('function'), Column::text($hasCallers ? $from : '')]);
        foreach ($rows as $row) {
            $table->add([
                ...Cells::cost($this->figures->metrics[$metric], $row['cost'] / $runs, $whole / $runs),
                Cells::name($this->figures, $row['name']),
                Cells::name($this->figures, (string) $row['caller']),
            ]);
        }
        $table->print($this->out, $title);
    }
}
