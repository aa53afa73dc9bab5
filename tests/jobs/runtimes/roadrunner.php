<?php

// Stands in for spiral/roadrunner-http.

namespace {
    function wait_for_work(): void
    {
    }
}

namespace Spiral\RoadRunner\Http {
    class HttpWorker
    {
        public function __construct(private array $requests)
        {
        }

        public function waitRequest(): ?object
        {
            wait_for_work();
            $request = array_shift($this->requests);
            return $request ? (object) [...['method' => 'GET', 'headers' => [], 'cookies' => []], ...$request] : null;
        }

        public function respond(int $status): void
        {
        }
    }
}
