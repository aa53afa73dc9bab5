<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Wall time off the CPU: in sleeps, I/O and locks, and while other processes had the CPU. */
final class Waiting
{
    /** In microseconds; null if CPU time was not recorded. */
    public static function total(Figures $figures): ?int
    {
        return $figures->has(Metric::Cpu) ? max(0, $figures->total(Metric::Wall) - $figures->total(Metric::Cpu)) : null;
    }

    /**
     * Who waited, longest first. Unless it is the application's own code, `caller` is the nearest that is.
     *
     * @return list<array{name: string, caller: ?string, cost: int}>
     */
    public static function byFunction(Figures $figures): array
    {
        if (!$figures->has(Metric::Cpu)) {
            return [];
        }
        $tree = $figures->tree();
        $waits = $tree->own(Metric::Wall);
        foreach ($tree->own(Metric::Cpu) as $node => $cpu) {
            $waits[$node] -= $cpu;
        }
        return $tree->blame($waits, $figures->isApplication(...));
    }
}
