<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** One figure in each of several runs. Its statistics are of the kind that a few wild runs do not move. */
final class Series
{
    public const FIFTH = 0.2;

    /** @var list<float> */
    public readonly array $sorted;
    public readonly int $count;

    /**
     * @param array<float> $values at least one
     * @param float $trimmedShare how much of each end is not typical
     */
    public function __construct(array $values, private readonly float $trimmedShare = self::FIFTH)
    {
        sort($values);
        $this->sorted = $values;
        $this->count = count($values);
    }

    public function median(): float
    {
        return ($this->sorted[intdiv($this->count - 1, 2)] + $this->sorted[intdiv($this->count, 2)]) / 2;
    }

    public function mean(): float
    {
        return array_sum($this->sorted) / $this->count;
    }

    /** The mean without the lowest and the highest values. */
    public function typical(): float
    {
        return array_sum(array_slice($this->sorted, $this->trimmed(), $this->middle())) / $this->middle();
    }

    /** The range of those middle values. */
    public function spread(): float
    {
        return $this->sorted[$this->count - 1 - $this->trimmed()] - $this->sorted[$this->trimmed()];
    }

    /** How many values typical() takes in. */
    public function middle(): int
    {
        return $this->count - 2 * $this->trimmed();
    }

    /** Yuen's squared standard error of typical(). */
    public function squaredError(): float
    {
        [$low, $high] = [$this->sorted[$this->trimmed()], $this->sorted[$this->count - 1 - $this->trimmed()]];
        $values = array_map(static fn (float $value) => max($low, min($high, $value)), $this->sorted);
        $mean = array_sum($values) / $this->count;
        $squares = array_sum(array_map(static fn (float $value) => ($value - $mean) ** 2, $values));
        return $squares / ($this->middle() * ($this->middle() - 1));
    }

    /** Of all pairs of a value from each, in how many this one's is larger. A tie counts half. */
    public function winsOver(self $other): float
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
        return $sum / 2;
    }

    public function countAbove(float $limit): int
    {
        return count(array_filter($this->sorted, static fn (float $value) => $value > $limit));
    }

    private function trimmed(): int
    {
        return (int) ($this->count * $this->trimmedShare);
    }
}
