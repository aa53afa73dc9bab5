<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Places;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** The program died at memory_limit. It is blamed on the largest holder, or else the function that allocated most. */
final class OutOfMemory implements Rule
{
    public const CODE = 'out_of_memory';
    private const KEEP_LESS = 'Keep less at once: work in batches or with a generator, and free what is done with.';
    private const UNPIN = 'Work in smaller batches, or copy the survivors once the rest is freed.';

    public function find(Figures $figures): iterable
    {
        if (!Memory::wasExhausted($figures)) {
            return;
        }
        $culprit = self::culprit($figures);
        yield new Finding(
            self::CODE,
            'Out of memory',
            self::sentence($figures),
            ['view' => 'memory'],
            ...$culprit === null ? [] : (new Places($figures))->ofFunction($culprit),
            remedy: isset($figures->meta['fragmented']) ? self::UNPIN : self::KEEP_LESS,
        );
    }

    /** The function that allocated what fills or pins the heap, as far as the flags tell. */
    private static function culprit(Figures $figures): ?string
    {
        $holders = $figures->holders();
        $allocator = isset($figures->meta['fragmented'])
            ? array_column($holders->rows, 'allocated_by', 'path')[$figures->meta['pinned_by'] ?? ''] ?? null
            : $holders->largest()['allocated_by'] ?? null;
        $metric = Memory::peakMetric($figures);
        return $allocator ?? ($metric === null ? null : Memory::largestHolder($figures, $metric)['name'] ?? null);
    }

    /** @return list<string|array{name: string}> */
    private static function sentence(Figures $figures): array
    {
        if (isset($figures->meta['fragmented'])) {
            return [self::fragmentation($figures->meta['fragmented'], $figures)];
        }
        $keeper = $figures->holders()->largest();
        if ($keeper !== null) {
            $bytes = Format::bytes($keeper['bytes']);
            $kept = "{$keeper['path']} kept $bytes when the program reached memory_limit.";
            $allocator = $keeper['allocated_by'];
            return $allocator === null ? [$kept] : ["$kept Most of it was allocated by ", ['name' => $allocator], '.'];
        }
        $holder = Memory::largestHolder($figures, Metric::AT_PEAK);
        if ($holder !== null) {
            $bytes = Format::bytes($holder['cost']);
            return [['name' => $holder['name']], " held $bytes when the program reached memory_limit."];
        }
        $advice = 'the heap flag (xprof run --flags heap) shows who held the memory.';
        $grower = Memory::largestHolder($figures, Metric::PEAK_GROWTH);
        if ($grower === null) {
            return ["The program reached memory_limit. A profile with $advice"];
        }
        $share = Format::share($grower['cost'], $figures->total(Metric::PEAK_GROWTH));
        return [
            'The program reached memory_limit. The largest peak growth, ' . Format::bytes($grower['cost'])
                . " ($share), was in ",
            ['name' => $grower['name']],
            ". That is only a hint: $advice",
        ];
    }

    private static function fragmentation(int $freeBytes, Figures $figures): string
    {
        $pinning = $figures->meta['pinned_by'] ?? null;
        return 'The program reached memory_limit through fragmentation: ' . Format::bytes($freeBytes)
            . ' of its heap was free, but in partly used pages, which '
            . ($pinning === null ? 'a few surviving values pin' : "the values in $pinning pin") . '.';
    }
}
