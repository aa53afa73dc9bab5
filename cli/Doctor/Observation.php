<?php

declare(strict_types=1);

namespace Xprof\Cli\Doctor;

/** One line of `xprof doctor`. */
final class Observation
{
    /** @param string $remedy what to change; empty if nothing */
    public function __construct(
        public readonly string $topic,
        public readonly string $text,
        public readonly Verdict $verdict = Verdict::Fine,
        public readonly string $remedy = '',
    ) {
    }
}
