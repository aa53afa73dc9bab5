<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Wall time off the CPU: in sleeps, I/O and locks, and while other processes had the CPU. */
final class Waiting
{
    private const NOTABLE_SHARE = 0.1;
    private const NOTABLE_US = 5000;

    /** In microseconds; 0 if CPU time was not recorded. */
    public readonly int|float $total;
    /** Whether there is enough of it to point out. */
    public readonly bool $isNotable;
    /** @var list<array{name: string, caller: ?string, cost: int|float}> who waited, as from Blame::rows() */
    public readonly array $byFunction;

    public function __construct(Figures $figures)
    {
        [$wall, $hasCpu] = [$figures->total(Metric::WALL), $figures->has(Metric::CPU)];
        $this->total = $hasCpu ? max(0, $wall - $figures->total(Metric::CPU)) : 0;
        $this->isNotable = $this->total >= max(self::NOTABLE_US, $wall * self::NOTABLE_SHARE);
        $this->byFunction = $hasCpu ? $figures->blame()->rows(self::byNode($figures->tree())) : [];
    }

    /** @return array<int, int|float> without the callees' */
    private static function byNode(Tree $tree): array
    {
        return array_map(static fn ($wall, $cpu) => $wall - $cpu, $tree->own(Metric::WALL), $tree->own(Metric::CPU));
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
