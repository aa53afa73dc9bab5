<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/** Like a Group, but of all the requests that were counted, and not only of those that left a profile. */
final class CountedGroup
{
    /** How many of them left a profile. */
    public readonly int $runs;
    public readonly int $requests;
    public readonly int $failed;
    public readonly int $total;

    /** @param ?string $key null for the requests that lack it */
    public function __construct(
        public readonly ?string $key,
        public readonly Histogram $counts,
        public readonly ?Group $saved = null,
    ) {
        $this->runs = $saved->runs ?? 0;
        $this->requests = $counts->requests;
        $this->failed = $counts->failed;
        $this->total = $counts->total;
    }

    public function knownPercentile(float $percent): int
    {
        return $this->counts->percentile($percent);
    }

    public function meanPeak(): int
    {
        return $this->counts->meanPeak();
    }

    public function meanLeft(): int
    {
        return $this->counts->meanLeft();
    }

    /** @return list<Doubt> */
    public function doubts(): array
    {
        return [];
    }
}
