<?php

declare(strict_types=1);

namespace Benchmark;

final class Statistics
{
    /** @param list<float> $values at least one */
    public static function median(array $values): float
    {
        sort($values);
        return ($values[intdiv(count($values) - 1, 2)] + $values[intdiv(count($values), 2)]) / 2;
    }

    /**
     * @param list<float> $values
     * @param list<float> $bases measured in the same rounds
     */
    public static function medianRatio(array $values, array $bases): float
    {
        return self::median(array_map(fdiv(...), $values, $bases));
    }
}
