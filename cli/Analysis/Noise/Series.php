<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** One figure in each of several runs. Apart from mean(), its statistics are robust: outliers do not move them. */
final class Series
{
    /** The share of the values that typical() leaves out at each end. */
    private const TRIMMED = 0.2;

    /** @var list<float> */
    public readonly array $sorted;
    public readonly int $count;

    /** @param array<float> $values at least one */
    public function __construct(array $values)
    {
        sort($values);
        $this->sorted = $values;
        $this->count = count($values);
    }

    public function isConstant(): bool
    {
        return $this->sorted[0] === $this->sorted[$this->count - 1];
    }

    public function median(): float
    {
        return ($this->sorted[intdiv($this->count - 1, 2)] + $this->sorted[intdiv($this->count, 2)]) / 2;
    }

    public function mean(): float
    {
        return array_sum($this->sorted) / $this->count;
    }

    /** The trimmed mean. */
    public function typical(): float
    {
        $middle = $this->middle();
        return array_sum($middle) / count($middle);
    }

    public function countOtherThan(float $value): int
    {
        return $this->count - count(array_keys($this->sorted, $value, true));
    }

    /** Whether their ranges meet. */
    public function overlaps(self $other): bool
    {
        return $this->sorted[0] <= $other->sorted[$other->count - 1]
            && $other->sorted[0] <= $this->sorted[$this->count - 1];
    }

    /** The p-value of the Mann-Whitney U test. It compares ranks, so it assumes nothing about the distribution. */
    public function rankTest(self $other): float
    {
        $below = $notAbove = $sum = 0;
        foreach ($this->sorted as $value) {
            while (($other->sorted[$below] ?? INF) < $value) {
                $below++;
            }
            while (($other->sorted[$notAbove] ?? INF) <= $value) {
                $notAbove++;
            }
            $sum += $below + $notAbove;
        }
        return PValue::mannWhitney($sum / 2, $this->count, $other->count);
    }

    /** The p-value of Yuen's t-test, which compares trimmed means, here of logarithms. Each needs three values. */
    public function tTest(self $other): float
    {
        // asinh() is like log(), but takes 0 and negative figures.
        [$a, $b] = [new self(array_map(asinh(...), $this->sorted)), new self(array_map(asinh(...), $other->sorted))];
        $error = max(PHP_FLOAT_EPSILON, sqrt($a->squaredStandardError() + $b->squaredStandardError()));
        $degrees = 2 * (min(count($a->middle()), count($b->middle())) - 1);
        return PValue::studentT(($b->typical() - $a->typical()) / $error, $degrees);
    }

    /** Of typical(), from the winsorized variance. */
    private function squaredStandardError(): float
    {
        $middle = $this->middle();
        $kept = count($middle);
        [$low, $high] = [$middle[0], $middle[$kept - 1]];
        $values = array_map(static fn (float $value) => max($low, min($high, $value)), $this->sorted);
        $mean = array_sum($values) / $this->count;
        return array_sum(array_map(static fn (float $value) => ($value - $mean) ** 2, $values)) / ($kept * ($kept - 1));
    }

    /** @return list<float> */
    private function middle(): array
    {
        $trimmed = (int) ($this->count * self::TRIMMED);
        return array_slice($this->sorted, $trimmed, $this->count - 2 * $trimmed);
    }
}
