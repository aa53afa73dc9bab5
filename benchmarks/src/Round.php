<?php

declare(strict_types=1);

namespace Benchmark;

/** What a worker measured in one run of its workload. */
final class Round
{
    /**
     * @param float $nanoseconds from before enable to after disable
     * @param int $calls the calls in the profile
     * @param string $result a digest of what the workload returned
     */
    public function __construct(
        public readonly float $nanoseconds,
        public readonly int $calls,
        public readonly int $peakResidentKib,
        public readonly string $result,
    ) {
    }
}
