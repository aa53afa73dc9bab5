<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** A mistake in the arguments. Its message is followed by a pointer to the command's help. */
final class UsageError extends Failure
{
    /** What the extension said of an argument, in the words of the command line. */
    public static function ofValueError(\ValueError $error): self
    {
        $rewordings = [
            '/^\S+\(\): (Argument #\d+ \(\S+\) )?/' => '',
            '/^has the option "(\w+)", which (.*)/' => '$2 --$1',
            '/^option "(\w+)"/' => '--$1',
        ];
        return new self((string) preg_replace(array_keys($rewordings), $rewordings, $error->getMessage()));
    }
}
