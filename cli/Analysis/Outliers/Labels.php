<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Noise\PValue;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;

/**
 * The labels, and the facts such as the host, that a route's slow runs have more often than chance would have it.
 *
 * @phpstan-type Label array{
 *     key: string, value: string, route: ?string, slow: int, slow_runs: int, typical: int, typical_runs: int,
 *     share: float, worst: string
 * }
 */
final class Labels
{
    private const LEVEL = 0.05;
    /** One slow run can tell something only of a key with no more values than this. */
    private const FEW_VALUES = 3;
    /** With less of an attributable fraction, a value stands out among the profiles, but not among the requests. */
    private const LEAST_FRACTION = 0.1;

    /** @return list<Label> `share` is how much of the route's extra time goes with the value, from 0 to 1 */
    public static function of(Split $split): array
    {
        [$all, $slow, $typical] = array_map(
            static fn (array $runs) => new Selection($runs),
            [$split->group->members, $split->slow, $split->typical],
        );
        [$slowRuns, $typicalRuns] = [count($split->slow), count($split->typical)];
        $labels = [];
        foreach (array_diff($slow->keys(), ['file']) as $key) {
            [$inSlow, $inTypical, $values] = [$slow->values($key), $typical->values($key), $all->values($key)];
            // Bonferroni's correction, for the values that occur more than once.
            $level = self::LEVEL / max(1, count(array_filter($values, static fn (int $count) => $count > 1)));
            foreach ($inSlow as $value => $count) {
                $others = $inTypical[$value] ?? 0;
                $standsOut = $slowRuns === 1
                    ? $others === 0 && count($values) <= self::FEW_VALUES
                    : $count > 1 && PValue::fisherExact($count, $count + $others, $slowRuns, $typicalRuns) <= $level;
                $hasIt = static fn (Run $run) => $run->value($key) === "$value";
                $runs = $standsOut ? array_values(array_filter($split->slow, $hasIt)) : [];
                // The attributable fraction: the part of these slow runs that the value's usual rate leaves over.
                $fraction = $runs ? 1 - self::rate($split->typical, $hasIt) / self::rate($split->slow, $hasIt) : 0;
                if ($runs !== [] && $fraction >= self::LEAST_FRACTION) {
                    $labels[] = [
                        'key' => $key,
                        'value' => "$value",
                        'route' => $split->group->key,
                        'slow' => $count,
                        'slow_runs' => $slowRuns,
                        'typical' => $others,
                        'typical_runs' => $typicalRuns,
                        'share' => (float) $fraction * $split->excess($runs) / max(1, $split->excess($split->slow)),
                        'worst' => $runs[0]->file,
                    ];
                }
            }
        }
        return $labels;
    }

    /**
     * @param list<Run> $runs
     * @param \Closure(Run): bool $test
     */
    private static function rate(array $runs, \Closure $test): float
    {
        $passed = array_sum(array_column(array_filter($runs, $test), 'weight'));
        return $passed / max(1, array_sum(array_column($runs, 'weight')));
    }
}
