<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** The program died at memory_limit. It is blamed on the largest holder, or else the function that allocated most. */
final class OutOfMemory implements Rule
{
    public const CODE = 'out_of_memory';

    public function find(Figures $figures): iterable
    {
        if (Memory::wasExhausted($figures)) {
            yield new Finding(self::CODE, 'Out of memory', self::sentence($figures), ['view' => 'memory']);
        }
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
            . ($pinning === null ? 'a few surviving values pin' : "the values in $pinning pin")
            . '. Work in smaller batches, or copy the survivors once the rest is freed.';
    }
}
