<?php

declare(strict_types=1);

namespace Benchmark;

/** The most that a figure should be: on the two micro workloads, and on the real libraries. */
final class Target
{
    public function __construct(private readonly float $micro, private readonly float $real)
    {
    }

    public function judge(float $figure, string $workload): string
    {
        return self::verdict($figure, in_array($workload, ['calls', 'recursion'], true) ? $this->micro : $this->real);
    }

    public static function verdict(float $figure, float $limit): string
    {
        return "$limit " . ($figure <= $limit ? 'met' : 'MISSED');
    }
}
