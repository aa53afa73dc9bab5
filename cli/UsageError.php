<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** A mistake in the arguments. Its message is followed by a pointer to the command's help. */
final class UsageError extends Failure
{
    /** What the extension said of an argument, without the name of its function. */
    public static function ofValueError(\ValueError $error): self
    {
        return new self((string) preg_replace('/^\S+\(\): (Argument #\d+ \(\S+\) )?/', '', $error->getMessage()));
    }
}
