<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Response;

/** One request, and what it cost. */
final class Visit
{
    /**
     * @param float $cpuNs the worker's CPU time, until it was idle again
     * @param float $latencyNs how long the visitor waited for the whole response
     */
    public function __construct(
        public readonly Response $response,
        public readonly float $cpuNs,
        public readonly float $latencyNs,
    ) {
    }
}
