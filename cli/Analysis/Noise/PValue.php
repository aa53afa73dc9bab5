<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** Each function gives the probability of a result at least as extreme, if the two sides are really equal. */
final class PValue
{
    /** Up to this product of the sides' sizes, the exact distribution of U is used; above it, the normal one. */
    private const EXACT_PAIRS = 900;

    /** Fisher's exact test, one-sided: that `$count` or more of `$marked` runs are among the `$first` side's. */
    public static function fisherExact(int $count, int $marked, int $first, int $second): float
    {
        $chance = 0.0;
        for ($k = max($count, $marked - $second); $k <= min($marked, $first); $k++) {
            $ways = self::logChoose($first, $k) + self::logChoose($second, $marked - $k);
            $chance += exp($ways - self::logChoose($first + $second, $marked));
        }
        return min(1.0, $chance);
    }

    /**
     * The Mann-Whitney U test, two-sided. It needs only U and the sides' sizes, so it serves for histograms too.
     * Ties are not corrected for, which makes the result too high rather than too low.
     *
     * @param float $u of all pairs of a value from each side, in how many the first is larger; a tie counts half
     */
    public static function mannWhitney(float $u, int $first, int $second): float
    {
        $pairs = $first * $second;
        $u = min($u, $pairs - $u);
        if ($pairs <= self::EXACT_PAIRS) {
            return min(1.0, 2 * self::distributionOfU($first, $second)[(int) ceil($u)]);
        }
        return self::normal(max(0, $pairs / 2 - $u - 0.5) / sqrt($pairs * ($first + $second + 1) / 12));
    }

    /** The G-test with Yates's correction, two-sided; 1 unless the second side's share is the higher. */
    public static function higherShare(float $firstCount, int $first, float $secondCount, int $second): float
    {
        [$firstCount, $secondCount] = [$firstCount + 0.5, $secondCount - 0.5];
        if ($secondCount * $first <= $firstCount * $second) {
            return 1;
        }
        $share = ($firstCount + $secondCount) / ($first + $second);
        $g = static fn (float $count, int $of) => 2 * $count * log($count / $of / $share)
            + 2 * ($of - $count) * log((1 - $count / $of) / (1 - $share));
        return self::normal(sqrt(max(0, $g($firstCount, $first) + $g($secondCount, $second))));
    }

    /** Student's t, two-sided: the integral of the cosine to the power `$degrees` - 1, from the angle of t on. */
    public static function studentT(float $t, int $degrees): float
    {
        $angle = atan(abs($t) / sqrt($degrees));
        [$tail, $whole] = $degrees % 2 === 1 ? [M_PI_2 - $angle, M_PI_2] : [1 - sin($angle), 1];
        for ($power = 3 - $degrees % 2; $power < $degrees; $power += 2) {
            $tail = (($power - 1) * $tail - cos($angle) ** ($power - 1) * sin($angle)) / $power;
            $whole *= ($power - 1) / $power;
        }
        return max(0.0, $tail / $whole);
    }

    /** Two-sided. It is Sampford's upper bound, within 7% of the value, and closer the further out. */
    public static function normal(float $z): float
    {
        return min(1.0, 8 * exp(-$z * $z / 2) / sqrt(2 * M_PI) / (3 * $z + sqrt($z * $z + 8)));
    }

    /** @return array<int, float> the cumulative distribution, from the coefficients of the Gaussian binomial */
    private static function distributionOfU(int $first, int $second): array
    {
        /** @var array<string, array<int, float>> $known */
        static $known = [];
        if (isset($known["$first $second"])) {
            return $known["$first $second"];
        }
        $pairs = $first * $second;
        $ways = [1, ...array_fill(0, $pairs, 0)];
        for ($i = 1; $i <= min($first, $second); $i++) {
            for ($sum = $pairs; $sum >= max($first, $second) + $i; $sum--) {
                $ways[$sum] -= $ways[$sum - max($first, $second) - $i];
            }
            for ($sum = $i; $sum <= $pairs; $sum++) {
                $ways[$sum] += $ways[$sum - $i];
            }
        }
        [$all, $below, $chances] = [(float) array_sum($ways), 0, []];
        foreach ($ways as $count) {
            $chances[] = ($below += $count) / $all;
        }
        return $known["$first $second"] = $chances;
    }

    private static function logChoose(int $n, int $k): float
    {
        /** @var list<float> $logFactorials */
        static $logFactorials = [0.0];
        for ($i = count($logFactorials); $i <= $n; $i++) {
            $logFactorials[] = $logFactorials[$i - 1] + log($i);
        }
        return $logFactorials[$n] - $logFactorials[$k] - $logFactorials[$n - $k];
    }
}
