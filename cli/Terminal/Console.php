<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

/** Results go to `out`; progress, notes and errors to `err`. */
final class Console
{
    public function __construct(public readonly Output $out, public readonly Output $err)
    {
    }

    public static function standard(): self
    {
        return new self(new Output(STDOUT, true), new Output(STDERR, false));
    }
}
