<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** A difference in one figure between the sides. */
final class Change
{
    /**
     * @param float $before in a typical run; if the change is only in some runs, the mean
     * @param float $pValue before the correction for the number of functions; 0 for an exact count
     * @param bool $isProven whether it is beyond noise after that correction
     * @param ?string $route the route that the figures are of; null for all routes, or for the rare ones together
     * @param float $share that route's share of all runs
     */
    public function __construct(
        public readonly float $before,
        public readonly float $after,
        public readonly float $pValue,
        public readonly bool $isProven,
        public readonly bool $isInSomeRuns,
        public readonly ?string $route,
        public readonly float $share,
    ) {
    }

    /** @return array{before: float, after: float, change: float} */
    public function pair(): array
    {
        return ['before' => $this->before, 'after' => $this->after, 'change' => $this->after - $this->before];
    }

    /** What it adds to the mean of all runs. */
    public function effect(): float
    {
        return $this->share * ($this->after - $this->before);
    }
}
