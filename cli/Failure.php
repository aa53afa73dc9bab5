<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** Ends the command with a one-line message, which gives the cause and then the remedy. */
class Failure extends \RuntimeException
{
    /** The command ran, and the answer is no: a budget is broken, an upload refused. */
    public const NEGATIVE = 1;
    public const BAD_INPUT = 2;

    public function __construct(string $message, public readonly int $status = self::BAD_INPUT)
    {
        parent::__construct($message);
    }

    /** For a builtin that was called with `@` and failed: adds the reason from its warning. */
    public static function ofLastError(string $what): self
    {
        return new self("$what: " . self::lastReason());
    }

    public static function lastReason(): string
    {
        return self::reasonIn(error_get_last()['message'] ?? 'no reason was given');
    }

    /** One of PHP's warnings without the call that it starts with. */
    public static function reasonIn(string $warning): string
    {
        return (string) preg_replace('/^\w+\(.*?\): (Failed to open \w+: |\(errno \d+\): )?/s', '', $warning);
    }
}
