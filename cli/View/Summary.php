<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Findings\BusyMachine;
use Xprof\Cli\Analysis\Findings\CostlyCollector;
use Xprof\Cli\Analysis\Findings\LongWait;
use Xprof\Cli\Analysis\Findings\OpenStack;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Terminal\Output;

/** What a profile says on one screen. */
final class Summary
{
    private const FUNCTIONS = 10;
    private const FUNCTIONS_UNDER_FRAMEWORK = 6;
    /** A function with a smaller share of the wall time is not listed. */
    private const LEAST_SHARE = 0.005;
    /** With this much of the peak still held at the end, a second table would repeat the first. */
    private const SAME_HEAP_SHARE = 0.98;

    /** @var array<string, non-empty-list<Finding>> the remarks not printed yet, by code */
    private array $findings = [];
    /** @var list<Finding> those with a remedy */
    private array $fixes = [];
    private readonly SummarySections $sections;

    private function __construct(
        private readonly Figures $figures,
        private readonly Output $out,
        private readonly ?int $limit,
        Tally $tally,
    ) {
        $this->sections = new SummarySections($figures, $out, $limit);
        foreach (Findings::of($figures, $tally) as $finding) {
            if ($finding->remedy === null) {
                $this->findings[$finding->code][] = $finding;
            } else {
                $this->fixes[] = $finding;
            }
        }
    }

    /** @param ?int $limit the most rows in a table; with null, a few, and only those that matter */
    public static function print(Figures $figures, Output $out, ?int $limit = null, Tally $tally = new Tally()): void
    {
        Overview::print($figures, $out);
        $summary = new self($figures, $out, $limit, $tally);
        $isOfOneAmongMany = isset($summary->findings[OpenStack::CODE][0]->occurrence);
        foreach ($isOfOneAmongMany ? [] : $summary->take(OpenStack::CODE) as $finding) {
            OpenStackSection::print($figures, $finding, $out, $limit);
        }
        if ($summary->fixes !== [] || ($summary->findings === [] && !isset($figures->meta['open_stack']))) {
            FindingList::print($summary->fixes, $figures, $out);
        }
        ListPage::costliest($tally, $limit, $out);
        HoldersSection::print($figures, $out, $limit);
        if (Memory::wasExhausted($figures) && $figures->has(Metric::AT_PEAK)) {
            $summary->sections->memory(Metric::AT_PEAK);
            $summary->sections->heaviestPath(Metric::AT_PEAK);
        } else {
            $summary->memory();
            $summary->time();
        }
        $summary->findings();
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

    /** Under a framework there are two tables, of all code and of the user's own. The more telling comes first. */
    private function time(): void
    {
        if (isset($this->figures->meta['blocked'])) {
            return;
        }
        if (!$this->figures->hasFramework()) {
            $this->functions($this->figures, self::FUNCTIONS);
            $this->sections->heaviestPath($this->figures->timeMetric());
            return;
        }
        [$own, $all] = [$this->figures->ownOnly(), $this->figures];
        [$first, $last] = $all->isOwnFirst() ? [$own, $all] : [$all, $own];
        $this->functions($first, self::FUNCTIONS_UNDER_FRAMEWORK);
        $this->sections->heaviestPath($all->timeMetric());
        $this->sections->packages($first);
        if ($last !== $first) {
            $this->functions($last, self::FUNCTIONS_UNDER_FRAMEWORK);
        }
    }

    private function functions(Figures $figures, int $rows): void
    {
        $key = "self_{$figures->timeMetric()}";
        $least = $this->limit === null ? $figures->total($figures->timeMetric()) * self::LEAST_SHARE : 0;
        $names = array_slice($figures->ranked($key), 0, $this->limit ?? $rows);
        $notable = array_filter($names, static fn (string $name) => $figures->value($name, $key) >= $least);
        FunctionTable::print($figures, array_values($notable) ?: $names, Measure::parse($key), $this->out);
        array_map($this->out->note(...), array_diff($figures->meta['notes'], $this->figures->meta['notes']));
    }

    /** Some findings are printed with their details. Any other is printed as its sentence. */
    private function findings(): void
    {
        $this->take(LongWait::CODE);
        if ($this->figures->waiting()->isNotable) {
            $this->sections->waiting($this->take(BusyMachine::CODE));
        }
        (new StatementSections($this->figures, $this->out))->costliest($this->limit ?? SummarySections::ROWS);
        if ($this->figures->collector()?->isCostly) {
            $this->take(CostlyCollector::CODE);
            $this->sections->collector();
        }
        $this->sections->remarks(array_merge(...array_values($this->findings)));
    }

    /** @return list<Finding> those with this code, which the caller will print */
    private function take(string $code): array
    {
        $taken = $this->findings[$code] ?? [];
        unset($this->findings[$code]);
        return $taken;
    }
}
