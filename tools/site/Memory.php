<?php

declare(strict_types=1);

namespace Site;

/**
 * Follows the memory of workers. A single reading swings by a megabyte, as malloc() keeps or returns what was freed.
 * A leak raises the least reading over a stretch of time, and does so in every worker.
 */
final class Memory
{
    /** @var array<int, list<int>> by process id */
    private array $readingsKb = [];

    /** @param list<Worker> $workers */
    public function __construct(private readonly array $workers)
    {
    }

    /** Takes a reading of each worker, and returns their mean in KB. */
    public function measure(): float
    {
        $totalKb = 0;
        foreach ($this->workers as $worker) {
            $totalKb += $this->readingsKb[$worker->pid][] = $worker->memoryKb();
        }
        return $totalKb / count($this->workers);
    }

    /** The median worker's least reading in the last third of the time, less that in the first third. */
    public function growthKb(): int
    {
        $growths = [];
        foreach ($this->readingsKb as $readings) {
            $third = intdiv(count($readings) + 2, 3);
            $first = min(PHP_INT_MAX, ...array_slice($readings, 0, $third));
            $growths[] = min(PHP_INT_MAX, ...array_slice($readings, -$third)) - $first;
        }
        sort($growths);
        return $growths[intdiv(count($growths), 2)];
    }
}
