<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Wall time off the CPU: in sleeps, I/O and locks, and while other processes had the CPU. */
final class Waiting
{
    private const NOTABLE_SHARE = 0.1;
    private const NOTABLE_US = 5000;
    private const BUSY_SHARE = 0.2;
    private const BUSY_US = 2000;

    /** In microseconds; 0 if CPU time was not recorded. */
    public static function total(Figures $figures): int
    {
        return $figures->has(Metric::Cpu) ? max(0, $figures->total(Metric::Wall) - $figures->total(Metric::Cpu)) : 0;
    }

    /** Whether there is enough of it to be worth a word. */
    public static function isNotable(Figures $figures): bool
    {
        return self::total($figures) >= max(self::NOTABLE_US, $figures->total(Metric::Wall) * self::NOTABLE_SHARE);
    }

    /**
     * Whether other processes seem to have taken the CPU. PHP code that calls nothing has little else to wait for, so
     * this can be told only where builtins have frames of their own.
     */
    public static function wasMachineBusy(Figures $figures): bool
    {
        if (!$figures->has(Metric::Cpu) || $figures->meta['sampled'] || $figures->hasFlag(XPROF_FLAGS_NO_BUILTINS)) {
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
