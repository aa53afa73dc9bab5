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

    public function unit(): Unit
    {
        return match ($this) {
            self::Calls, self::Allocations, self::LiveBlocks => Unit::Count,
            self::Wall, self::Cpu => Unit::Microseconds,
            default => Unit::Bytes,
        };
    }

    /** The flag that records it, as xprof.flags spells it; empty for those that are always recorded. */
    public function flag(): string
    {
        return match ($this) {
            self::Calls, self::Wall => '',
            self::Cpu => 'cpu',
            self::Memory, self::PeakGrowth => 'memory',
            self::Allocated, self::Allocations => 'alloc',
            self::Live, self::LiveBlocks, self::AtPeak => 'heap',
        };
    }

    /** For a sentence. */
    public function description(): string
    {
        return match ($this) {
            self::Calls => 'calls',
            self::Wall => 'wall time',
            self::Cpu => 'CPU time',
            self::Memory => 'change in memory',
            self::PeakGrowth => 'growth of the memory peak',
            self::Allocated => 'bytes allocated',
            self::Allocations => 'blocks allocated',
            self::Live => 'bytes held at the end',
            self::LiveBlocks => 'blocks held at the end',
            self::AtPeak => 'bytes held at the peak',
        };
    }

    /** For the head of a column. */
    public function label(): string
    {
        return match ($this) {
            self::Calls => 'calls',
            self::Wall => 'time',
            self::Cpu => 'CPU',
            self::Memory => 'memory',
            self::PeakGrowth => 'peak',
            self::Allocated => 'alloc',
            self::Allocations => 'allocs',
            self::Live => 'live',
            self::LiveBlocks => 'blocks',
            self::AtPeak => 'at peak',
        };
    }
}
