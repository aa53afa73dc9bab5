<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Text\Unit;

/** The metrics that the page offers, as viewer/model/data.js describes them. */
final class MetricsData
{
    /** The page subtracts its figures itself, which keeps it smaller. */
    private const WAITING = [
        'key' => Metric::WAITING,
        'label' => 'Waiting',
        'unit' => 'time',
        'help' => 'Wall time minus CPU time: I/O, sleep, locks, or a busy machine',
        'flat' => false,
        'signed' => false,
        'isLevel' => false,
        'isLowerBound' => false,
    ];

    /**
     * @param array<string, Metric> $metrics by key
     * @return list<array<string, mixed>> times first
     */
    public static function of(array $metrics, Figures $figures): array
    {
        $rows = [];
        foreach ($metrics as $key => $metric) {
            $rows[] = [
                'key' => $key,
                'label' => $metric->title,
                'unit' => $metric->unit === Unit::Microseconds ? 'time' : $metric->unit->value,
                'help' => $metric->help,
                'flat' => !$metric->isInclusive,
                'signed' => $metric->isSigned,
                'isLevel' => in_array($key, Metric::LEVELS, true),
                'isLowerBound' => $key === Metric::PEAK_GROWTH && isset($figures->meta['peak_hidden']),
            ];
        }
        $times = array_filter($rows, static fn (array $row) => $row['unit'] === 'time');
        return [...$times, ...isset($metrics[Metric::CPU]) ? [self::WAITING] : [], ...array_diff_key($rows, $times)];
    }
}
