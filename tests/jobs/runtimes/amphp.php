<?php

// Stands in for amphp's server and for Revolt, which runs one callback after another in a fiber until one suspends it.

namespace Revolt\EventLoop {
    class FiberLocal
    {
        public static function clear(): void
        {
            $GLOBALS['locals'] = [];
        }
    }
}

namespace Revolt\EventLoop\Internal {
    class AbstractDriver
    {
        private array $queued = [];
        private array $waiting = [];

        public function queue(\Closure $closure, mixed ...$arguments): void
        {
            $this->queued[] = [$closure, $arguments];
        }

        public function wait(): void
        {
            $this->waiting[] = \Fiber::getCurrent();
            \Fiber::suspend();
        }

        public function run(): void
        {
            while ($this->queued || $this->waiting) {
                $fiber = $this->queued ? new \Fiber($this->invokeMicrotasks(...)) : array_shift($this->waiting);
                $fiber->isStarted() ? $fiber->resume() : $fiber->start();
            }
        }

        private function invokeMicrotasks(): void
        {
            while ([$callback, $arguments] = array_shift($this->queued)) {
                $callback(...$arguments);
                \Revolt\EventLoop\FiberLocal::clear();
            }
        }
    }
}

namespace Amp {
    function async(\Closure $closure): void
    {
        $GLOBALS['loop']->queue(static fn (object $state, \Closure $closure) => $closure(), new \stdClass(), $closure);
    }
}

namespace Amp\Http\Server\Driver\Internal {
    abstract class AbstractHttpDriver
    {
        public function get(string $path, \Closure $handler, array $headers = [], array $cookies = []): void
        {
            $uri = (object) ['uri' => (object) ['path' => $path]];
            $request = (object) ['method' => 'GET', 'uri' => $uri, 'headers' => $headers, 'cookies' => $cookies];
            \Amp\async(fn () => $this->handleRequest($request, $handler));
        }

        protected function handleRequest(object $request, \Closure $handler): void
        {
            $this->write($request, (object) ['status' => $handler() ?? 200]);
        }

        abstract protected function write(object $request, object $response): void;
    }
}

namespace Amp\Http\Server\Driver {
    class Http1Driver extends Internal\AbstractHttpDriver
    {
        protected function write(object $request, object $response): void
        {
            $this->status = $response->status;
        }

        private int $status;
    }
}

namespace {
    $loop = new Revolt\EventLoop\Internal\AbstractDriver();
}
