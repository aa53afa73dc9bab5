<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

/** A function that explains some of the slow runs' extra time. */
final class Cause
{
    /**
     * @param float $time the microseconds that it explains of each slow run of the route
     * @param ?string $mostlyIn the function that spends more than half of that time, if it is another
     * @param ?string $caller the user's own code that calls it
     * @param int $seenIn in how many of the `$slowRuns` that were read it took clearly longer than in a typical one
     * @param string $worst the profile in which it took longest
     */
    public function __construct(
        public readonly string $name,
        public readonly float $time,
        public readonly ?string $route,
        public readonly ?string $mostlyIn,
        public readonly ?string $caller,
        public readonly int $seenIn,
        public readonly int $slowRuns,
        public readonly string $worst,
    ) {
    }
}
