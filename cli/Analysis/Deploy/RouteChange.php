<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

/** One route before and after, with a verdict. */
final class RouteChange
{
    public const MEASURES = ['p50', 'p95', 'failed', 'queries'];

    /** @var 'worse'|'better'|'noise'|'new'|'gone' worse if any measure is */
    public readonly string $verdict;

    /**
     * @param array<string, array{before: int|float, after: int|float}> $proven the measures that changed by more than
     *     noise, with their values at like times of day
     * @param float $addedTime the microseconds that the change adds to all the later requests
     * @param bool $skipsHours whether the verdict rests on only some of the hours
     */
    private function __construct(
        public readonly ?string $route,
        public readonly ?Requests $before,
        public readonly ?Requests $after,
        public readonly array $proven = [],
        private readonly float $addedTime = 0,
        public readonly bool $skipsHours = false,
    ) {
        $this->verdict = match (true) {
            $before === null => 'new',
            $after === null => 'gone',
            array_filter(self::MEASURES, $this->isWorse(...)) !== [] => 'worse',
            default => $proven === [] ? 'noise' : 'better',
        };
    }

    /**
     * @param float $level the accepted probability of a false verdict
     * @param array{Growth, Growth} $tests for a measure that is higher before, and for one that is higher after
     */
    public static function of(string $route, Side $before, Side $after, float $level, array $tests): self
    {
        [$was, $now] = [$before->routes[$route] ?? null, $after->routes[$route] ?? null];
        $name = $route === '' ? null : $route;
        if ($was === null || $now === null) {
            return new self($name, $was, $now);
        }
        $hours = new Hours($was, $now, [$before->hours[$route] ?? [], $after->hours[$route] ?? []]);
        $proven = [];
        foreach (self::MEASURES as $measure) {
            // Failures are too rare to be told by the hour.
            $sides = $measure === 'failed' ? [$was, $now] : $hours->alike;
            $values = ['before' => $sides[0]->value($measure) ?? 0, 'after' => $sides[1]->value($measure) ?? 0];
            $higher = (int) ($values['after'] > $values['before']);
            $pValue = $tests[$higher]->pValue($measure, $sides[1 - $higher], $sides[$higher]);
            $isSignificant = $pValue <= $level / count(self::MEASURES);
            if ($isSignificant && ($measure === 'failed' || $hours->agree($measure, $higher, $tests[$higher]))) {
                $proven[$measure] = $values;
            }
        }
        $means = array_map(static fn (Requests $side) => $side->total / max(1, $side->count), $hours->alike);
        $skipsHours = $hours->alike[0]->count + $hours->alike[1]->count < $was->count + $now->count;
        return new self($name, $was, $now, $proven, ($means[1] - $means[0]) * $now->count, $skipsHours);
    }

    public function isWorse(string $measure): bool
    {
        return isset($this->proven[$measure]) && $this->proven[$measure]['after'] > $this->proven[$measure]['before'];
    }

    /** @return list<int|float|bool> larger for one to show first: by the failures and the time that it adds or saves */
    public function rank(): array
    {
        [$was, $now] = [$this->before, $this->after];
        if ($was === null || $now === null || $this->proven === []) {
            return [false, false, 0, ($now ?? $was)->total ?? 0];
        }
        $failures = isset($this->proven['failed']) ? $now->failed - $was->failed * $now->count / $was->count : 0;
        $sign = $this->verdict === 'worse' ? 1 : -1;
        return [$sign > 0, true, max(0, $sign * $failures), $sign * $this->addedTime];
    }
}
