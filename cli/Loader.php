<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Turns FILE… arguments, each a profile or a directory of them, into profiles. */
final class Loader
{
    /**
     * All of them as one profile. Only one file at a time is in memory beside the sum.
     *
     * @param list<string> $paths
     * @param Output $err where progress is shown
     */
    public static function load(array $paths, Output $err): Profile
    {
        $files = self::files($paths);
        if (count($files) === 1) {
            return Profile::load($files[0]);
        }
        $profiles = self::each($files, $err);
        try {
            return Profile::merge($profiles);
        } catch (\Xprof\Exception $error) {
            // While the generator lives, it was the sum that failed, at the file just read.
            throw $profiles->valid() ? new Failure("{$profiles->key()}: {$error->getMessage()}") : $error;
        }
    }

    /**
     * Passes over a file that has gone since it was listed: servers prune their directories.
     *
     * @param list<string> $files
     * @return \Generator<string, Profile> by path
     */
    public static function each(array $files, Output $err): \Generator
    {
        $progress = new Progress($err, 'Reading profiles', count($files));
        try {
            foreach ($files as $file) {
                if (file_exists($file)) {
                    yield $file => Profile::load($file);
                }
                $progress->advance();
            }
        } finally {
            $progress->clear();
        }
    }

    /**
     * The files that the arguments stand for. One that is named twice counts once.
     *
     * @param list<string> $paths
     * @param bool $mayBeEmpty whether a directory may hold none
     * @return list<string>
     */
    public static function files(array $paths, bool $mayBeEmpty = false): array
    {
        $files = [];
        foreach ($paths as $path) {
            if (!file_exists($path)) {
                throw self::missing($path);
            }
            $found = is_dir($path) ? self::inDirectory($path) : [$path];
            if ($found === [] && !$mayBeEmpty) {
                throw new Failure("$path holds no *.xprof file; `xprof run` or xprof.auto_start makes them");
            }
            foreach ($found as $file) {
                $files[realpath($file) ?: $file] ??= $file;
            }
        }
        return array_values($files);
    }

    /** @return list<string> the paths of the `*.xprof` files directly in it, by name, without hidden ones */
    public static function inDirectory(string $directory): array
    {
        $files = [];
        foreach (@scandir($directory) ?: throw Failure::ofLastError("cannot list $directory") as $name) {
            $file = rtrim($directory, '/') . "/$name";
            if ($name[0] !== '.' && str_ends_with($name, '.xprof') && is_file($file)) {
                $files[] = $file;
            }
        }
        return $files;
    }

    /** A server's profiles are in a directory that is closed to other users, to whom they seem not to exist. */
    private static function missing(string $path): Failure
    {
        $folder = dirname($path);
        while (!file_exists($folder) && dirname($folder) !== $folder) {
            $folder = dirname($folder);
        }
        return new Failure(is_dir($folder) && !is_readable($folder)
            ? "cannot look for $path, as $folder is closed to this user; run xprof as its owner"
            : "$path does not exist; name a profile, or a directory of them");
    }
}
