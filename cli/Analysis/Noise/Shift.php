<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** Tests of whether a figure differs between two sides. Each gives the probability of such a difference by chance. */
final class Shift
{
    /** With fewer runs on a side, ranks cannot reach the level that thousands of comparisons demand. */
    public const FEW = 10;
    private const ENOUGH_FOR_TAILS = 50;
    private const TAILS = [0.05, 0.1, 0.2];
    /** A second test may use this part of the level. */
    private const SECOND_SHARE = 0.2;
    /** No time is known better than this share of it, however alike a few runs happen to be. */
    private const TIME_PRECISION = 0.02;

    /**
     * That most runs differ. It is a test of ranks, which assumes nothing of the distribution. Where runs are few and
     * the sides do not overlap, a t-test on logarithms may decide: Welch's, or Yuen's, which allows for a wild run.
     *
     * @param bool $mayJump whether the figure may leap between two levels by chance, which misleads a t-test
     */
    public static function ofMost(Series $before, Series $after, bool $isTime, bool $mayJump): float
    {
        $wins = $after->winsOver($before);
        $against = min($wins, $before->count * $after->count - $wins);
        $byRanks = Chance::ofRanks($against, $before->count, $after->count) / (1 - self::SECOND_SHARE);
        if ($mayJump || $against > 0 || min($before->count, $after->count) >= self::FEW) {
            return min(1.0, $byRanks);
        }
        $byDistance = static fn (float $trim) => 2 * self::byDistance($before, $after, $isTime, $trim);
        return min(1.0, $byRanks, min($byDistance(0), $byDistance(Series::FIFTH)) / self::SECOND_SHARE);
    }

    /** That a minority of the runs differ: whether the highest values are on the side with the higher mean. */
    public static function ofSome(Series $before, Series $after): float
    {
        $chance = 1.0;
        if (min($before->count, $after->count) < self::ENOUGH_FOR_TAILS) {
            return $chance;
        }
        [$low, $high] = $after->mean() > $before->mean() ? [$before, $after] : [$after, $before];
        $all = new Series([...$low->sorted, ...$high->sorted]);
        foreach (self::TAILS as $tail) {
            $limit = $all->sorted[(int) ($all->count * (1 - $tail))];
            $drawn = Chance::ofDrawing($high->countAbove($limit), $all->countAbove($limit), $high->count, $low->count);
            $chance = min($chance, 2 * count(self::TAILS) * $drawn / self::SECOND_SHARE);
        }
        return $chance;
    }

    private static function byDistance(Series $before, Series $after, bool $isTime, float $trimmedShare): float
    {
        $means = $errors = [];
        $spread = 0;
        foreach ([$before, $after] as $side) {
            // Like a logarithm, but it takes 0 and negative figures.
            $logs = new Series(array_map(asinh(...), $side->sorted), $trimmedShare);
            // Times are rounded to microseconds.
            $least = $isTime ? (self::TIME_PRECISION + 0.5 / (1 + $side->typical())) ** 2 / $side->count : 0;
            $means[] = $logs->typical();
            $errors[] = $error = max($least, $logs->squaredError());
            $spread += $error ** 2 / ($logs->middle() - 1);
        }
        if ($spread == 0) {
            return 0;
        }
        $degrees = max(1, (int) (array_sum($errors) ** 2 / $spread + 1e-9));
        return Chance::ofStudent(($means[1] - $means[0]) / sqrt(array_sum($errors)), $degrees);
    }
}
