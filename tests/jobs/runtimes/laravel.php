<?php

// Stands in for Laravel's queue, router and Octane.

namespace {
    function wait_for_work(): void
    {
    }
}

namespace Illuminate\Queue\Jobs {
    class Job
    {
        protected bool $failed = false;

        public function __construct(public string $class, public \Closure $work, public ?string $shown = null)
        {
        }

        public function payload(): array
        {
            return ['displayName' => $this->shown ?? $this->class, 'data' => ['commandName' => $this->class]];
        }

        public function fire(): void
        {
            ($this->work)($this);
        }

        public function markAsFailed(): void
        {
            $this->failed = true;
        }
    }
}

namespace Illuminate\Queue {
    class Worker
    {
        public function daemon(iterable $jobs): void
        {
            wait_for_work();
            foreach ($jobs as $job) {
                try {
                    $this->process('default', $job);
                } catch (\Exception) {
                }
                wait_for_work();
            }
        }

        public function process(string $connection, Jobs\Job $job): void
        {
            $job->payload()['maxTries'] ?? null;
            $job->fire();
            $this->raiseAfterJobEvent($connection, $job);
        }

        private function raiseAfterJobEvent(string $connection, Jobs\Job $job): void
        {
        }

        public function kill(): void
        {
            posix_kill(getmypid(), SIGKILL);
        }
    }
}

namespace Illuminate\Routing {
    class Router
    {
        public ?object $current = null;

        public function dispatch(string $uri): void
        {
            $this->runRoute(null, $this->current = (object) ['uri' => $uri]);
        }

        public function runRoute(?object $request, object $route): void
        {
        }
    }
}

namespace Laravel\Octane {
    class ApplicationGateway
    {
        public function terminate(object $request, object $response): void
        {
        }
    }

    class Worker
    {
        public function boot(): void
        {
        }

        public function get(string $uri, \Closure $application, array $variables = []): void
        {
            wait_for_work();
            $parameters = ['REQUEST_METHOD' => 'GET', 'REQUEST_URI' => $uri, ...$variables];
            $this->handle((object) ['server' => (object) ['parameters' => $parameters]], $application);
        }

        public function handle(object $request, \Closure $application): void
        {
            try {
                (new ApplicationGateway())->terminate($request, (object) ['statusCode' => $application() ?? 200]);
            } catch (\Exception) {
                $this->handleWorkerError();
            }
        }

        private function handleWorkerError(): void
        {
        }
    }
}
