<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/**
 * How fast the machine was in each run, as told by the costliest functions that are called equally often on both sides.
 * A change to the code moves a few of them, and the machine moves them all.
 */
final class Speed
{
    /** Unchanged code differs by up to this factor from one process to the next, however many runs each has. */
    public const LEAST_MARGIN = 1.1;

    private const MOST_WITNESSES = 100;
    private const LEAST_WITNESSES = 5;
    private const LEAST_US = 5;
    private const MOST_MARGIN = 1.25;
    private const LEAST_SHARE = 0.0001;
    private const SHARE_PER_MARGIN = 0.02;
    private const SHARE_IF_CROWDED = 0.01;
    private const ROUNDING_US = 3;
    /** Three standard deviations, in median absolute deviations. */
    private const DEVIATIONS = 4.45;

    /**
     * @param ?array{list<float>, list<float>} $slowness each run's times over the usual ones, by side; null if unknown
     * @param float $drift how many times as long everything takes after
     * @param float $margin the factor by which a function's time must change to stand out from the others
     * @param float $leastChange the microseconds by which it must
     */
    private function __construct(
        private readonly ?array $slowness = null,
        public readonly float $drift = 1,
        public readonly float $margin = self::LEAST_MARGIN,
        public readonly float $leastChange = self::ROUNDING_US,
    ) {
    }

    /**
     * @param array{array<list<float>>, array<list<float>>} $times self times, by side, name and run
     * @param array{array<list<float>>, array<list<float>>} $calls likewise; empty where calls are not counted
     * @param float $crowding as Waiting::crowding() gives it
     */
    public static function of(array $times, array $calls, float $crowding): self
    {
        $usual = [];
        foreach (array_intersect_key($times[0], $times[1]) as $name => $before) {
            if ($name !== Samples::TOTAL && max([0, ...$before]) >= self::LEAST_US) {
                $usual[$name] = min(self::median($before), self::median($times[1][$name]));
            }
        }
        arsort($usual);
        $witnesses = [];
        foreach ($usual as $name => $time) {
            if ($time < self::LEAST_US || count($witnesses) === self::MOST_WITNESSES) {
                break;
            }
            if (self::median($calls[0][$name] ?? [0.0]) === self::median($calls[1][$name] ?? [0.0])) {
                $witnesses[$name] = self::median([...$times[0][$name], ...$times[1][$name]]);
            }
        }
        return count($witnesses) < self::LEAST_WITNESSES
            ? new self()
            : self::toldBy($witnesses, $times, array_sum($usual), $crowding);
    }

    /** Whether the machine differs so much that it probably also interrupts the program in other places. */
    public function isErratic(): bool
    {
        return max($this->drift, 1 / $this->drift) > self::MOST_MARGIN;
    }

    /**
     * @param array{list<float>, list<float>} $times by side and run
     * @return array{list<float>, list<float>} those times as they would have been at the usual speed
     */
    public function evened(array $times): array
    {
        $divide = static fn (float $time, float $slowness) => $time / $slowness;
        return $this->slowness === null
            ? $times
            : [array_map($divide, $times[0], $this->slowness[0]), array_map($divide, $times[1], $this->slowness[1])];
    }

    /** @param list<float> $values */
    private static function median(array $values): float
    {
        return (new Series($values))->median();
    }

    /**
     * @param array<float> $witnesses the usual time of each, by name
     * @param array{array<list<float>>, array<list<float>>} $times
     * @param float $whole the usual times of all functions together
     */
    private static function toldBy(array $witnesses, array $times, float $whole, float $crowding): self
    {
        $slowness = [[], []];
        foreach ($times as $side => $columns) {
            foreach ($columns[Samples::TOTAL] as $run => $_) {
                $ratios = [];
                foreach ($witnesses as $name => $usual) {
                    $ratios[] = $columns[$name][$run] / $usual;
                }
                $slowness[$side][] = (new Series($ratios))->median() ?: 1.0;
            }
        }
        $speed = new self($slowness);
        $changes = [];
        foreach ($witnesses as $name => $_) {
            [$before, $after] = $speed->evened([$times[0][$name], $times[1][$name]]);
            $changes[] = abs(log((new Series($after))->typical() / (new Series($before))->typical()));
        }
        $margin = exp(self::DEVIATIONS * (new Series($changes))->median());
        $drift = (new Series($slowness[1]))->typical() / (new Series($slowness[0]))->typical();
        // A slower machine is not equally slower at everything.
        $uneven = sqrt(max($drift, 1 / $drift));
        $margin = max(self::LEAST_MARGIN, $uneven, min(self::MOST_MARGIN, $margin));
        // An unsteady or busy one also empties the caches more often, which changes short functions by a large factor.
        $share = self::LEAST_SHARE + self::SHARE_PER_MARGIN * ($margin - self::LEAST_MARGIN)
            + self::SHARE_IF_CROWDED * min(1, $crowding);
        return new self($slowness, $drift, $margin, max(self::ROUNDING_US, $share * $whole));
    }
}
