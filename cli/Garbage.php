<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** The command runs with the cycle collector off, but a profile's analyses refer to each other. */
final class Garbage
{
    private const LEAST_BYTES = 16 << 20;

    private static int $liveBytes = 0;

    /** For between files or pages. It collects once memory has grown by half, so the time stays linear. */
    public static function collectIfMuch(): void
    {
        if (memory_get_usage() > self::$liveBytes * 1.5 + self::LEAST_BYTES) {
            gc_collect_cycles();
            self::$liveBytes = memory_get_usage();
        }
    }
}
