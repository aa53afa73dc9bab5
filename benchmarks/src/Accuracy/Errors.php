<?php

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Table;

/** How far one set-up's shares of self time are from the reference's, in percentage points. */
final class Errors
{
    /** @var array<string, float> by function, largest first */
    private readonly array $points;

    /**
     * @param array<string, float> $true
     * @param array<string, float> $seen
     */
    public function __construct(private readonly array $true, private readonly array $seen)
    {
        $points = [];
        foreach (array_keys($true + $seen) as $name) {
            $points[$name] = abs(($seen[$name] ?? 0) - ($true[$name] ?? 0));
        }
        arsort($points);
        $this->points = $points;
    }

    public function worst(): float
    {
        return max([0.0, ...array_values($this->points)]);
    }

    /** The share of all time that is on a wrong function. Each such point is an error of two functions. */
    public function misplaced(): float
    {
        return array_sum($this->points) / 2;
    }

    /** @param array<string, float> $calls by function */
    public function printLargest(string $title, int $count, array $calls): void
    {
        $table = new Table($title, [' true %', ' seen %', '  error', '     calls', 'function']);
        foreach (array_keys(array_slice($this->points, 0, $count)) as $name) {
            [$true, $seen] = [$this->true[$name] ?? 0, $this->seen[$name] ?? 0];
            $table->row(
                sprintf('%.2f', $true),
                sprintf('%.2f', $seen),
                sprintf('%+.2f', $seen - $true),
                number_format($calls[$name] ?? 0),
                $name,
            );
        }
    }
}
