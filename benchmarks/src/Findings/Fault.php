<?php

declare(strict_types=1);

namespace Benchmark\Findings;

use Site\Application;

/** A fault to plant in a sample, with the remedy that its finding prints. */
final class Fault
{
    /**
     * @param string $finding `code: title`
     * @param \Closure(Copy): mixed $plant
     * @param \Closure(Copy): mixed $remedy it must leave caches that work once the changed files are restored
     * @param ?string $page the application's usual one if null
     * @param ?\Closure(Copy): mixed $beforeRequest
     */
    public function __construct(
        public readonly string $name,
        public readonly Application $application,
        public readonly string $finding,
        public readonly \Closure $plant,
        public readonly \Closure $remedy,
        public readonly ?string $page = null,
        public readonly ?\Closure $beforeRequest = null,
    ) {
    }

    /** Whether its time is spent outside the server's process. WordPress's database is another. */
    public function waits(): bool
    {
        return preg_match('/^(blocking_call|serial_requests|duplicate_query):/', $this->finding) === 1;
    }
}
