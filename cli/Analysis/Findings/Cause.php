<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

/** A row of Causes. In its lists of functions, `*` matches anything. */
final class Cause
{
    /**
     * @param list<string> $calls what gives it away. The remedy removes these, with all that they call
     * @param list<string> $also it removes these too, but they give nothing away
     * @param list<string> $wrappers it removes these and their builtins, but not the PHP code that they call
     * @param bool $isInCode whether the change is made where they are called, so that each place is a finding
     * @param int $leastUs for each request that has it; less is normal
     */
    public function __construct(
        public readonly string $code,
        public readonly string $title,
        public readonly array $calls,
        public readonly string $evidence,
        public readonly string $remedy,
        public readonly array $also = [],
        public readonly array $wrappers = [],
        public readonly bool $isInCode = false,
        public readonly int $leastUs = 0,
    ) {
    }
}
