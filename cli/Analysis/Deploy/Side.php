<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Profile;

/** All that is known of one side of a comparison. */
final class Side
{
    /**
     * @param string $name its path, or its conditions
     * @param array<Requests> $routes by route, with '' for none
     * @param array<array<int, Requests>> $hours of its last day, by route and by the hour since the Unix epoch
     * @param ?array{int, int} $period the microseconds at which its first and last requests began, if they were counted
     * @param ?Profile $sum of its profiles; null if it left none
     * @param list<string> $notes
     */
    public function __construct(
        public readonly string $name,
        public readonly array $routes,
        public readonly array $hours = [],
        public readonly ?array $period = null,
        public readonly ?Profile $sum = null,
        public readonly Tally $tally = new Tally(),
        public readonly Samples $samples = new Samples([]),
        public readonly array $notes = [],
    ) {
    }
}
