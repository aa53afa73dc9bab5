<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** The distributions that the tests need. Each function gives the probability of a result at least as extreme. */
final class Chance
{
    /** Up to this product of the sides' sizes, the distribution of a rank sum is counted out. */
    private const EXACT_PAIRS = 900;

    /** Fisher's exact test: that `$count` or more of `$marked` runs fall on the first side. */
    public static function ofDrawing(int $count, int $marked, int $first, int $second): float
    {
        $chance = 0.0;
        for ($k = max($count, $marked - $second); $k <= min($marked, $first); $k++) {
            $ways = self::logChoose($first, $k) + self::logChoose($second, $marked - $k);
            $chance += exp($ways - self::logChoose($first + $second, $marked));
        }
        return min(1.0, $chance);
    }

    /**
     * Mann and Whitney's test, two-sided: that of all pairs of a run from each side, only so many go against the rest.
     * A tie counts half, which errs on the safe side, as does the normal curve that large sides get.
     */
    public static function ofRanks(float $against, int $first, int $second): float
    {
        $pairs = $first * $second;
        if ($pairs <= self::EXACT_PAIRS) {
            return min(1.0, 2 * self::rankSums($first, $second)[(int) ceil($against)]);
        }
        return self::ofNormal(max(0, $pairs / 2 - $against - 0.5) / sqrt($pairs * ($first + $second + 1) / 12));
    }

    /** Student's t, two-sided: the integral of the cosine to the power `$degrees` - 1, from the angle of t on. */
    public static function ofStudent(float $t, int $degrees): float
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
    private static function ofNormal(float $z): float
    {
        return min(1.0, 8 * exp(-$z * $z / 2) / sqrt(2 * M_PI) / (3 * $z + sqrt($z * $z + 8)));
    }

    /** @return array<int, float> the cumulative distribution, from the coefficients of the Gaussian binomial */
    private static function rankSums(int $first, int $second): array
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
