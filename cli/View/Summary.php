<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Findings\BusyMachine;
use Xprof\Cli\Analysis\Findings\CostlyCollector;
use Xprof\Cli\Analysis\Findings\LongWait;
use Xprof\Cli\Analysis\Findings\OutOfMemory;
use Xprof\Cli\Analysis\Findings\RepeatedStatement;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Output;

/** What a profile says on one screen. */
final class Summary
{
    private const FUNCTIONS = 10;
    /** A function with a smaller share of the wall time is not listed. */
    private const LEAST_SHARE = 0.005;
    /** With this much of the peak still held at the end, a second table would repeat the first. */
    private const SAME_HEAP_SHARE = 0.98;

    /** @var array<string, non-empty-list<Finding>> those not printed yet, by code */
    private array $findings = [];
    private readonly SummarySections $sections;

    private function __construct(private readonly Figures $figures, private readonly Output $out)
    {
        $this->sections = new SummarySections($figures, $out);
        foreach (Findings::of($figures) as $finding) {
            $this->findings[$finding->code][] = $finding;
        }
    }

    public static function print(Figures $figures, Output $out): void
    {
        Overview::print($figures, $out);
        $summary = new self($figures, $out);
        $outOfMemory = $summary->take(OutOfMemory::CODE);
        if ($outOfMemory !== [] && $figures->has(Metric::AT_PEAK)) {
            $summary->sections->memory(Metric::AT_PEAK);
            $summary->sections->heaviestPath(Metric::AT_PEAK);
        } else {
            $summary->memory();
            $summary->time();
        }
        $summary->findings();
        array_map($summary->sections->finding(...), $outOfMemory);
    }

    /** Only the heap's figures can name a holder. Peak growth also charges memory that was soon freed. */
    private function memory(): void
    {
        if ($this->figures->has(Metric::AT_PEAK)) {
            $this->sections->memory(Metric::AT_PEAK);
            if ($this->figures->total(Metric::LIVE) < $this->figures->total(Metric::AT_PEAK) * self::SAME_HEAP_SHARE) {
                $this->sections->memory(Metric::LIVE);
            } else {
                $this->out->paragraph('About as much was still held at the end.', '  ');
            }
            $this->sections->objects();
        }
        $this->sections->memory(Metric::ALLOCATED);
    }

    private function time(): void
    {
        $figures = $this->figures;
        $least = $figures->total(Metric::WALL) * self::LEAST_SHARE;
        $names = array_slice($figures->ranked('self_wt'), 0, self::FUNCTIONS);
        $notable = array_filter($names, static fn (string $name) => $figures->value($name, 'self_wt') >= $least);
        FunctionTable::print($figures, array_values($notable) ?: $names, Measure::parse('self_wt'), $this->out);
        $this->sections->heaviestPath(Metric::WALL);
    }

    /** Some findings are printed with their details. Any other is printed as its sentence. */
    private function findings(): void
    {
        if ($this->take(LongWait::CODE) !== []) {
            $this->sections->waiting($this->take(BusyMachine::CODE));
        }
        $this->sections->statements();
        $patterns = $this->take(RepeatedStatement::CODE);
        if ($patterns !== []) {
            $this->sections->repeatedStatements(count($patterns));
        }
        if ($this->take(CostlyCollector::CODE) !== []) {
            $this->sections->collector();
        }
        array_map($this->sections->finding(...), array_merge(...array_values($this->findings)));
    }

    /** @return list<Finding> those with this code, which the caller will print */
    private function take(string $code): array
    {
        $taken = $this->findings[$code] ?? [];
        unset($this->findings[$code]);
        return $taken;
    }
}
