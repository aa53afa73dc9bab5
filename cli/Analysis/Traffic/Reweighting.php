<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/**
 * Shares the counted requests of a route among the profiles that there are of it.
 *
 * Their saved weights are right only on average, and not even that after pruning, which favours the slowest. Here
 * profiles of about one duration form a class, and each request is split between the classes on either side of it, the
 * nearer taking more. That keeps both the number of requests and their total time.
 */
final class Reweighting
{
    private const CLASSES_PER_DOUBLING = 2;

    /**
     * @param non-empty-list<Run> $runs
     * @param array<int, int|float> $requests their number by duration, shortest first
     * @return array<string, int> weights by file
     */
    public static function weights(array $runs, array $requests): array
    {
        $classes = [];
        foreach ($runs as $run) {
            $classes[(int) (self::CLASSES_PER_DOUBLING * log(max(1, $run->duration), 2))][] = $run;
        }
        ksort($classes);
        $classes = array_values($classes);
        $mean = static fn (array $runs): float => array_sum(array_column($runs, 'duration')) / count($runs);
        [$weights, $rest] = [[], 0.0];
        // What rounding leaves over goes to the faster classes, where it changes least.
        foreach (array_reverse(self::shares(array_map($mean, $classes), $requests), true) as $class => $share) {
            foreach ($classes[$class] as $run) {
                $rest += $share / count($classes[$class]);
                $rest -= $weights[$run->file] = max(1, (int) round($rest));
            }
        }
        return $weights;
    }

    /**
     * @param non-empty-list<float> $means of the classes, shortest first
     * @param array<int, int|float> $requests
     * @return array<int, float> the requests of each class
     */
    private static function shares(array $means, array $requests): array
    {
        $shares = array_fill(0, count($means), 0.0);
        [$below, $excess] = [0, 0.0];
        foreach ($requests as $duration => $count) {
            // Those faster than any class count as too slow, so the next ones count as that much faster.
            $counted = max($means[0], $duration - $excess / $count);
            $excess += ($counted - $duration) * $count;
            while (($means[$below + 1] ?? INF) <= $counted) {
                $below++;
            }
            $part = isset($means[$below + 1]) ? ($counted - $means[$below]) / ($means[$below + 1] - $means[$below]) : 0;
            $shares[$below] += (1 - $part) * $count;
            $shares[min($below + 1, count($means) - 1)] += $part * $count;
        }
        return $shares;
    }
}
