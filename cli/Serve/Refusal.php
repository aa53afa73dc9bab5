<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

/** Ends a request with an error status and a sentence for the person at the browser. */
final class Refusal extends \RuntimeException
{
    public function __construct(public readonly int $status, string $message)
    {
        parent::__construct($message);
    }
}
