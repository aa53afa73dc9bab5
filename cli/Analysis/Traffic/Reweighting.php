<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/**
 * Shares the counted requests of a route among the profiles that there are of it.
 *
 * Their saved weights are right only on average, and not even that after pruning, which favours the slowest. Here each
 * profile stands for itself, and those of about one duration form a class. Each other request is split between the
 * classes on either side of it, the nearer taking more. That keeps both the number of requests and their total time.
 */
final class Reweighting
{
    private const CLASSES_PER_DOUBLING = 2;
    /** A request is unlike a profile that took so many times as long, and longer by more than chance alone makes it. */
    private const UNLIKE = 4;
    private const CHANCE_US = 1000;

    /**
     * @param array<Run> $runs
     * @param array<int, int> $requests their number by duration, shortest first
     * @return array<int, int> the same without the runs themselves
     */
    public static function others(array $runs, array $requests): array
    {
        foreach ($runs as $run) {
            $nearest = null;
            foreach ($requests as $duration => $_) {
                if ($nearest !== null && $duration - $run->duration >= $run->duration - $nearest) {
                    break;
                }
                $nearest = $duration;
            }
            if ($nearest !== null && --$requests[$nearest] === 0) {
                unset($requests[$nearest]);
            }
        }
        return $requests;
    }

    /**
     * @param array<Run> $runs
     * @param array<int, int|float> $others as from others()
     * @return array<string, int> weights by file
     */
    public static function weights(array $runs, array $others): array
    {
        $classes = [];
        foreach ($runs as $run) {
            $size = (int) (self::CLASSES_PER_DOUBLING * log(max(1, $run->duration), 2));
            $classes[2 * $size + (int) (self::keptFrom($run) > 0)][] = $run;
        }
        ksort($classes);
        $classes = array_values($classes);
        [$weights, $rest] = [[], 0.0];
        // What rounding leaves over goes to the faster classes, where it changes least.
        foreach ($classes === [] ? [] : array_reverse(self::shares($classes, $others), true) as $class => $share) {
            foreach ($classes[$class] as $run) {
                $rest += 1 + $share / count($classes[$class]);
                $rest -= $weights[$run->file] = max(1, (int) round($rest));
            }
        }
        return $weights;
    }

    /** The duration from which every request was kept, if the run is one of those; else 0. */
    private static function keptFrom(Run $run): int
    {
        return $run->duration >= 1000 * $run->meta['min_duration_ms'] ? 1000 * $run->meta['min_duration_ms'] : 0;
    }

    /**
     * @param non-empty-list<non-empty-list<Run>> $classes shortest first
     * @param array<int, int|float> $requests
     * @return array<int, float> the requests of each class, without those that are too short for any
     */
    private static function shares(array $classes, array $requests): array
    {
        $means = $least = [];
        foreach ($classes as $runs) {
            $means[] = $mean = array_sum(array_column($runs, 'duration')) / count($runs);
            $least[] = max(($mean - self::CHANCE_US) / self::UNLIKE, self::keptFrom($runs[0]));
        }
        $shares = array_fill(0, count($means), 0.0);
        [$below, $excess] = [0, 0.0];
        foreach (array_filter($requests) as $duration => $count) {
            if ($duration < $least[0]) {
                continue;
            }
            // Those faster than any class count as too slow, so the next ones count as that much faster.
            $counted = $duration > self::UNLIKE * $means[0] ? $duration : max($means[0], $duration - $excess / $count);
            $excess += ($counted - $duration) * $count;
            while (($means[$below + 1] ?? INF) <= $counted) {
                $below++;
            }
            $part = $duration >= ($least[$below + 1] ?? INF)
                ? ($counted - $means[$below]) / ($means[$below + 1] - $means[$below])
                : 0;
            $shares[$below] += (1 - $part) * $count;
            $shares[min($below + 1, count($means) - 1)] += $part * $count;
        }
        return $shares;
    }
}
