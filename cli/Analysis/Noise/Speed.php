<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/**
 * How fast the machine was in each run, measured by reference functions: the costliest ones that are called equally
 * often on both sides. A change to the code moves a few of them, and the machine moves them all.
 *
 * @phpstan-type Sides array{list<float>, list<float>}
 * @phpstan-type Columns array{array<list<float>>, array<list<float>>}
 */
final class Speed
{
    private const MOST_REFERENCES = 100;
    /** With fewer, a change to the code could move their median, so the speed counts as unknown. */
    private const LEAST_REFERENCES = 5;

    /** @var Sides by side and run: the median of the reference functions' times over their usual times */
    private array $slowness = [[], []];

    /**
     * @param Columns $times self times, by side, name and run
     * @param Columns $calls likewise; empty where calls are not counted
     */
    public function __construct(array $times, array $calls)
    {
        $references = self::referenceFunctions($times, $calls);
        foreach ($times as $side => $columns) {
            foreach ($columns[Samples::TOTAL] as $run => $_) {
                $ratios = [];
                foreach ($references as $name => $usual) {
                    $ratios[] = $columns[$name][$run] / $usual;
                }
                $this->slowness[$side][] = self::median($ratios ?: [1.0]) ?: 1.0;
            }
        }
    }

    /** How many times as long everything takes after. */
    public function drift(): float
    {
        return (new Series($this->slowness[1]))->typical() / (new Series($this->slowness[0]))->typical();
    }

    /**
     * @param list<float> $times by run
     * @return list<float> as they would have been at the usual speed
     */
    public function normalize(int $side, array $times): array
    {
        return array_map(static fn (float $time, float $slowness) => $time / $slowness, $times, $this->slowness[$side]);
    }

    /**
     * @param Columns $times
     * @param Columns $calls
     * @return array<float> the usual time of each, by name
     */
    private static function referenceFunctions(array $times, array $calls): array
    {
        $usual = [];
        foreach (array_intersect_key($times[0], $times[1]) as $name => $before) {
            $time = min(self::median($before), self::median($times[1][$name]));
            $hasEqualCalls = self::median($calls[0][$name] ?? [0.0]) === self::median($calls[1][$name] ?? [0.0]);
            if ($name !== Samples::TOTAL && $time > Stratum::ROUNDING_US && $hasEqualCalls) {
                $usual[$name] = $time;
            }
        }
        arsort($usual);
        return count($usual) < self::LEAST_REFERENCES ? [] : array_slice($usual, 0, self::MOST_REFERENCES, true);
    }

    /** @param list<float> $values */
    private static function median(array $values): float
    {
        return (new Series($values))->median();
    }
}
