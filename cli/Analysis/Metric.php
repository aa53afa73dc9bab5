<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** What a profile can measure. The values are the keys of Xprof\Profile's rows. */
enum Metric: string
{
    case Calls = 'ct';
    case Wall = 'wt';
    case Cpu = 'cpu';
    case Memory = 'mu';
    case PeakGrowth = 'pmu';
    case Allocated = 'alloc';
    case Allocations = 'alloc_ct';
    case Live = 'live';
    case LiveBlocks = 'live_ct';
    case AtPeak = 'at_peak';

    /** What unit(), flag(), label() and description() give. The report's words are in viewer/model/metrics.js. */
    private const TRAITS = [
        'ct' => [Unit::Count, '', 'calls', 'calls'],
        'wt' => [Unit::Microseconds, '', 'time', 'wall time'],
        'cpu' => [Unit::Microseconds, 'cpu', 'CPU', 'CPU time'],
        'mu' => [Unit::Bytes, 'memory', 'memory', 'change in memory'],
        'pmu' => [Unit::Bytes, 'memory', 'peak', 'growth of the memory peak'],
        'alloc' => [Unit::Bytes, 'alloc', 'alloc', 'bytes allocated'],
        'alloc_ct' => [Unit::Count, 'alloc', 'allocs', 'blocks allocated'],
        'live' => [Unit::Bytes, 'heap', 'live', 'bytes held at the end'],
        'live_ct' => [Unit::Count, 'heap', 'blocks', 'blocks held at the end'],
        'at_peak' => [Unit::Bytes, 'heap', 'at peak', 'bytes held at the peak'],
    ];

    public function unit(): Unit
    {
        return self::TRAITS[$this->value][0];
    }

    /** The flag that records it, as xprof.flags spells it; empty for those that are always recorded. */
    public function flag(): string
    {
        return self::TRAITS[$this->value][1];
    }

    /** For the head of a column. */
    public function label(): string
    {
        return self::TRAITS[$this->value][2];
    }

    /** For a sentence. */
    public function description(): string
    {
        return self::TRAITS[$this->value][3];
    }
}
