<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;

/** A profile was not accepted. */
final class Refusal extends Failure
{
    public function __construct(string $message, public readonly Blame $blame)
    {
        parent::__construct($message, self::NEGATIVE);
    }
}
