<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/** A difference that is beyond noise. */
final class Change
{
    /**
     * @param float $before in a typical run; if the change is only in some runs, the mean
     * @param float $chance the probability of such a difference between equal sides, for this one comparison
     * @param ?string $route the one that the figures are of; null if they are of all, or of all the rare ones
     * @param float $share of all runs that those are
     */
    public function __construct(
        public readonly float $before,
        public readonly float $after,
        public readonly float $chance,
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
