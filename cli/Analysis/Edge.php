<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** The calls from one function to another. An end is *inner* where its function was running already, as in `fib@1`. */
final class Edge
{
    /** @param array<string, int> $costs by the metric's key */
    public function __construct(
        public readonly string $caller,
        public readonly bool $callerIsInner,
        public readonly string $callee,
        public readonly bool $calleeIsInner,
        public readonly array $costs,
    ) {
    }
}
