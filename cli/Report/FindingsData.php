<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Collector;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Statements;
use Xprof\Cli\Analysis\Waiting;

/** The results of the analyses, with functions as the page numbers them. */
final class FindingsData
{
    public const NONE = [
        'waiting' => [],
        'isWaitingNotable' => false,
        'wasMachineBusy' => false,
        'statements' => [],
        'repeats' => [],
        'holders' => [],
        'isExhausted' => false,
        'collector' => null,
    ];

    /** @param array<int> $ids by name */
    public function __construct(private readonly Figures $figures, private readonly array $ids)
    {
    }

    /** @return array<string, mixed> */
    public function toArray(): array
    {
        $collector = Collector::of($this->figures);
        return [
            'waiting' => $this->numbered(Waiting::byFunction($this->figures)),
            'isWaitingNotable' => Waiting::isNotable($this->figures),
            'wasMachineBusy' => Waiting::wasMachineBusy($this->figures),
            'statements' => $this->numbered(Statements::costliest($this->figures)),
            'repeats' => $this->numbered(Statements::repeated($this->figures)),
            'holders' => $this->holders(),
            'isExhausted' => Memory::wasExhausted($this->figures),
            'collector' => $collector === null ? null : $this->numbered([get_object_vars($collector)])[0],
        ];
    }

    /** @return array<string, mixed> by metric. Growth of the peak only hints, so it stands in for the heap's figures. */
    private function holders(): array
    {
        $heap = $this->figures->has(Metric::AtPeak) ? [Metric::AtPeak, Metric::Live] : [Metric::PeakGrowth];
        $holders = [];
        foreach (array_filter([...$heap, Metric::Allocated], $this->figures->has(...)) as $metric) {
            $holders[$metric->value] = $this->numbered(Memory::holders($this->figures, $metric));
        }
        return $holders;
    }

    /**
     * @param list<array<mixed>> $rows in which every text is a function's name
     * @return list<array<mixed>>
     */
    private function numbered(array $rows): array
    {
        $numbered = [];
        foreach ($rows as $index => $row) {
            foreach ($row as $key => $value) {
                $numbered[$index][$key === 'name' ? 'fn' : $key] = is_string($value) ? $this->ids[$value] : $value;
            }
        }
        return array_values($numbered);
    }
}
