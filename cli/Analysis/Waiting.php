<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Run\Flags;

/** Wall time off the CPU: in sleeps, I/O and locks, and while other processes had the CPU. */
final class Waiting
{
    private const BUSY_SHARE = 0.2;
    private const BUSY_US = 2000;

    /** In microseconds; null if CPU time was not recorded. */
    public static function total(Figures $figures): ?int
    {
        return $figures->has(Metric::Cpu) ? max(0, $figures->total(Metric::Wall) - $figures->total(Metric::Cpu)) : null;
    }

    /**
     * Whether other processes seem to have taken the CPU. PHP code that calls nothing has little else to wait for, so
     * this can be told only where builtins have frames of their own.
     */
    public static function wasMachineBusy(Figures $figures): bool
    {
        ['sampled' => $isSampled, 'flags' => $flags] = $figures->meta;
        if (!$figures->has(Metric::Cpu) || $isSampled || ($flags & Flags::bit('no_builtins')) !== 0) {
            return false;
        }
        $wall = $cpu = 0;
        foreach (array_filter($figures->names(), $figures->isUserCode(...)) as $name) {
            $wall += $figures->value($name, 'self_wt');
            $cpu += $figures->value($name, 'self_cpu');
        }
        return $wall - $cpu >= max(self::BUSY_US, $wall * self::BUSY_SHARE);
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
