<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** The flags, metrics and formats that the extension knows. There are none if help is asked for where it is missing. */
final class Choices
{
    /**
     * @param 'flags'|'metrics'|'formats' $what
     * @return list<string>
     */
    public static function of(string $what): array
    {
        return extension_loaded('xprof') ? array_keys(xprof_info()[$what]) : [];
    }

    /** @param 'flags'|'metrics'|'formats' $what */
    public static function listed(string $what): string
    {
        return implode(', ', self::of($what)) ?: "the extension's $what";
    }
}
