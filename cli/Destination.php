<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** Checks a file that is to be written, before the work rather than after it. */
final class Destination
{
    /** @param list<string> $inputs files that must not be lost to it */
    public static function check(string $path, array $inputs = []): void
    {
        $folder = dirname($path);
        // A profile is saved by renaming, which would replace a device such as /dev/null.
        if (str_ends_with($path, '/') || (file_exists($path) && !is_file($path))) {
            throw new Failure("cannot write $path: it is not a regular file; give -o a file's name");
        }
        if (!is_dir($folder)) {
            throw new Failure("cannot write $path: there is no directory $folder; make it first");
        }
        if (!is_writable($folder)) {
            throw new Failure("cannot write $path: $folder is not writable; choose another place");
        }
        if (is_file($path) && in_array(realpath($path), array_map(realpath(...), $inputs), true)) {
            throw new Failure("$path is the input as well, and would be lost; give -o another name");
        }
    }
}
