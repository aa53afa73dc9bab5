<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Wall time off the CPU: in sleeps, I/O and locks, and while other processes had the CPU. */
final class Waiting
{
    private const NOTABLE_SHARE = 0.1;
    private const NOTABLE_US = 5000;

    /**
     * @param int|float $total in microseconds; 0 if CPU time was not recorded
     * @param bool $isNotable whether there is enough of it to point out
     * @param list<array{name: string, caller: ?string, cost: int|float}> $byFunction who waited, longest first.
     *     Unless it is the application's own code, `caller` is the nearest that is
     */
    private function __construct(
        public readonly int|float $total,
        public readonly bool $isNotable,
        public readonly array $byFunction,
    ) {
    }

    public static function of(Figures $figures): self
    {
        if (!$figures->has(Metric::CPU)) {
            return new self(0, false, []);
        }
        $wall = $figures->total(Metric::WALL);
        $total = max(0, $wall - $figures->total(Metric::CPU));
        $tree = $figures->tree();
        $waits = $tree->own(Metric::WALL);
        foreach ($tree->own(Metric::CPU) as $node => $cpu) {
            $waits[$node] -= $cpu;
        }
        $isNotable = $total >= max(self::NOTABLE_US, $wall * self::NOTABLE_SHARE);
        return new self($total, $isNotable, $figures->blame()->rows($waits));
    }

    /**
     * The self times of all PHP code. Code that calls nothing has little to wait for but the CPU, so the difference
     * shows how busy the machine was. That can be told only where builtins have frames of their own.
     *
     * @return ?array{int|float, int|float} wall time and CPU time
     */
    public static function inPlainCode(Figures $figures): ?array
    {
        $figures = $figures->all();
        if (!$figures->has(Metric::CPU) || $figures->meta['sampled'] || $figures->hasFlag(XPROF_FLAGS_NO_BUILTINS)) {
            return null;
        }
        $wall = $cpu = 0;
        foreach (array_filter($figures->names(), $figures->isUserCode(...)) as $name) {
            $wall += $figures->value($name, 'self_wt');
            $cpu += $figures->value($name, 'self_cpu');
        }
        return [$wall, $cpu];
    }

    /** How long the program waited for the CPU, for each microsecond that it had it. Null if that cannot be told. */
    public static function cpuContention(Figures $figures): ?float
    {
        [$wall, $cpu] = self::inPlainCode($figures) ?? [0, 0];
        return $cpu > 0 ? max(0.0, $wall / $cpu - 1) : null;
    }
}
