<?php

declare(strict_types=1);

namespace Workers;

/** The three cases that each runtime is given. */
final class Work
{
    public static function plain(): string
    {
        return 'done';
    }

    public static function slow(): string
    {
        usleep(200_000);
        return 'done';
    }

    public static function failing(): never
    {
        throw new \RuntimeException('on purpose');
    }
}
