<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** A request that got no answer. */
final class NoResponse
{
    /** @param bool $mayHaveArrived whether it was sent in full, so that the store may have acted on it */
    public function __construct(public readonly string $reason, public readonly bool $mayHaveArrived)
    {
    }

    public function isAboutCertificate(): bool
    {
        return stripos($this->reason, 'certificate') !== false;
    }
}
