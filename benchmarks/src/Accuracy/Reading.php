<?php

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Profiler;
use Xprof\Profile;

/** What was measured in one run. Functions have names that xprof and the reference agree on. */
final class Reading
{
    private const COMMON_NAMES = [
        '/^(main\(\)$|(run_init|eval)::.*)/s' => '{file}',
        '~^.*\{closure:(?:.*/)?([^/]*:\d+)\}$~s' => '{closure:$1}',
        '/^.*@anonymous.*::/s' => 'class@anonymous::',
    ];

    /**
     * @param array<string, float> $self by function, in any unit
     * @param array<string, float> $calls by function
     */
    public function __construct(
        public readonly float $wallUs,
        public readonly ?float $cpuUs,
        public readonly array $self = [],
        public readonly array $calls = [],
    ) {
    }

    /** @param array<string, int> $samples as truth_stop() returns them */
    public static function ofSamples(float $wallUs, float $cpuUs, array $samples): self
    {
        return new self($wallUs, $cpuUs, self::byCommonName($samples));
    }

    /** Takes CPU time if there is any, since other processes hardly disturb that. */
    public static function ofProfile(Profile $profile): self
    {
        $functions = $profile->functions();
        $self = array_map(static fn (array $row): int => (int) ($row['self_cpu'] ?? $row['self_wt']), $functions);
        $calls = array_map(static fn (array $row): int => $row['ct'], $functions);
        $main = $functions['main()'];
        return new self(
            $main['wt'],
            $main['cpu'] ?? null,
            self::byCommonName(self::chargeToCallers($self, $calls, $profile)),
            self::byCommonName($calls),
        );
    }

    /**
     * The reference sees compiling and the like in the caller. So their self time goes there, by the number of calls.
     *
     * @param array<int> $self
     * @param array<int> $calls
     * @return array<float>
     */
    private static function chargeToCallers(array $self, array $calls, Profile $profile): array
    {
        $callers = [];
        foreach ($profile->edges() as $edge => ['ct' => $count]) {
            $names = explode('==>', (string) preg_replace('/@\d+(?===>|$)/', '', $edge));
            $frame = $names[1] ?? '';
            if (preg_match(Profiler::NO_FUNCTION, $frame) || str_starts_with($frame, 'eval::')) {
                $callers[] = [$names[0], $frame, $count];
            }
        }
        $charged = array_diff_key($self, array_column($callers, 1, 1));
        foreach ($callers as [$caller, $frame, $count]) {
            $charged[$caller] = ($charged[$caller] ?? 0) + $self[$frame] * $count / max($calls[$frame], 1);
        }
        return $charged;
    }

    /**
     * @param array<int|float> $figures
     * @return array<string, float>
     */
    private static function byCommonName(array $figures): array
    {
        $sums = [];
        foreach ($figures as $name => $figure) {
            $common = (string) preg_replace(array_keys(self::COMMON_NAMES), self::COMMON_NAMES, (string) $name);
            $sums[$common] = ($sums[$common] ?? 0.0) + $figure;
        }
        return $sums;
    }
}
