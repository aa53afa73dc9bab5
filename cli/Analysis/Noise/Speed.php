<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/**
 * How fast the machine was in each run, measured by reference functions: the costliest ones that are called equally
 * often on both sides. A change to the code moves a few of them, and the machine moves them all.
 *
 * @phpstan-type Sides array{list<float>, list<float>}
 * @phpstan-type Columns array{array<string>, array<string>}
 */
final class Speed
{
    private const MOST_REFERENCES = 100;
    /** With fewer, a change to the code could move their median, so the speed counts as unknown. */
    private const LEAST_REFERENCES = 5;

    /** @var Sides by side and run: the median of the reference functions' times over their usual times */
    private array $slowness = [[], []];

    /**
     * @param Columns $times self times, by side and name, as Samples::columns() packs them
     * @param Columns $calls likewise; empty where calls are not counted
     */
    public function __construct(array $times, array $calls)
    {
        $references = self::referenceFunctions($times, $calls);
        foreach ($times as $side => $columns) {
            $values = array_map(Samples::values(...), array_intersect_key($columns, $references));
            foreach (Samples::values($columns[Samples::TOTAL]) as $run => $_) {
                $ratios = [];
                foreach ($references as $name => $usual) {
                    $ratios[] = $values[$name][$run] / $usual;
                }
                $this->slowness[$side][] = (new Series($ratios ?: [1.0]))->median() ?: 1.0;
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
            $time = self::median($before);
            $time = $time > Stratum::ROUNDING_US ? min($time, self::median($times[1][$name])) : 0;
            $isCostly = $name !== Samples::TOTAL && $time > Stratum::ROUNDING_US;
            if ($isCostly && self::median($calls[0][$name] ?? '') === self::median($calls[1][$name] ?? '')) {
                $usual[$name] = $time;
            }
        }
        arsort($usual);
        return count($usual) < self::LEAST_REFERENCES ? [] : array_slice($usual, 0, self::MOST_REFERENCES, true);
    }

    private static function median(string $column): float
    {
        return (new Series(Samples::values($column) ?: [0.0]))->median();
    }
}
