<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;

/** A profile was not accepted. */
final class Refusal extends Failure
{
    /** @param bool $isGeneral whether the next profile would fare no better */
    public function __construct(string $message, public readonly bool $isGeneral)
    {
        parent::__construct($message, self::NEGATIVE);
    }
}
