<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Turns FILE… arguments, each a profile or a directory of them, into profiles. */
final class Loader
{
    /** A busy server can replace all the files of a small directory between the listing and the reading. */
    private const LISTINGS = 50;

    /**
     * All of them as one profile, with a note if files had gone. Only a file or two are in memory beside the sum.
     *
     * @param list<string> $paths
     * @param Output $err where progress is shown
     * @param ?string $except the real path of a file to leave out, unless it is the only one
     * @param list<string> $where conditions that each file must meet
     * @param ?\Closure(string, Profile): void $see is shown each file's profile before it is added
     * @param bool $edgesOnly as for Profile::load()
     */
    public static function load(
        array $paths,
        Output $err,
        ?string $except = null,
        array $where = [],
        ?\Closure $see = null,
        bool $edgesOnly = false,
    ): Profile {
        return self::sum(self::listAndRead($paths, $err, $except, $where, $see, $edgesOnly))
            ?? throw new \LogicException('no profile was read');
    }

    /**
     * As load(), for one side of a comparison: if the conditions leave nothing, the message says of which.
     *
     * @param list<string> $paths
     * @param list<string> $where
     * @param \Closure(string, Profile): void $see
     */
    public static function side(
        array $paths,
        Output $err,
        array $where,
        \Closure $see,
        bool $edgesOnly = false,
    ): Profile {
        try {
            return self::load($paths, $err, null, $where, $see, $edgesOnly);
        } catch (NoMatch $noMatch) {
            $side = $paths[0] . (count($paths) > 1 ? ' and the rest' : '');
            throw new Failure("in $side, {$noMatch->getMessage()}");
        }
    }

    /**
     * Each profile by itself. Files that had gone are counted in a note to `$err`.
     *
     * @param list<string> $paths
     * @param list<string> $where conditions that each file must meet
     * @return \Generator<string, Profile> by path
     */
    public static function separately(array $paths, Output $err, array $where = []): \Generator
    {
        $gone = yield from self::listAndRead($paths, $err, null, $where);
        if ($gone > 0) {
            $err->note(self::noteOn($gone));
        }
    }

    /**
     * Passes over a file that has gone since it was listed: servers prune their directories.
     *
     * @param list<string> $files
     * @param ?\Closure(string, Profile): void $see
     * @return \Generator<string, Profile, mixed, int> by path; it returns how many had gone
     */
    public static function each(array $files, Output $err, ?\Closure $see = null, bool $edgesOnly = false): \Generator
    {
        $progress = new Progress($err, 'Reading profiles', count($files));
        $gone = 0;
        try {
            foreach ($files as $file) {
                if (($profile = self::unlessGone($file, $edgesOnly)) === null) {
                    $gone++;
                } else {
                    $see?->__invoke($file, $profile);
                    yield $file => $profile;
                }
                $progress->advance();
            }
        } finally {
            $progress->clear();
        }
        return $gone;
    }

    /**
     * @param \Generator<string, Profile, mixed, int> $profiles as from each()
     * @return ?Profile null if there are none
     */
    public static function sum(\Generator $profiles): ?Profile
    {
        if (!$profiles->valid()) {
            return null;
        }
        $sum = self::addRest($profiles->key(), $profiles->current(), $profiles);
        $gone = $profiles->getReturn();
        return $gone > 0 ? $sum->withNote('files_gone', self::noteOn($gone)) : $sum;
    }

    public static function unlessGone(string $file, bool $edgesOnly = false): ?Profile
    {
        try {
            return Profile::load($file, $edgesOnly);
        } catch (\Xprof\Exception $error) {
            return self::isGone($file) ? null : throw $error;
        }
    }

    /** Whether it was removed. False for a broken link, and in a directory that this user may not enter. */
    public static function isGone(string $file): bool
    {
        clearstatcache();
        return !file_exists($file) && !is_link($file) && file_exists(dirname($file) . '/.');
    }

    public static function noteOn(int $gone): string
    {
        return $gone === 1
            ? '1 file was removed before it could be read, and is left out.'
            : "$gone files were removed before they could be read, and are left out.";
    }

    public static function allGone(): Failure
    {
        return new Failure('every profile was removed before it could be read; copy some out of the directory first');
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
            // The shell may have listed a server's directory, for a pattern such as spool/*.xprof.
            $wasListed = count($paths) > 1 && preg_match('/^xprof-auto-[\da-f-]+\.xprof$/D', basename($path)) === 1;
            if (!file_exists($path) && !($wasListed && self::isGone($path))) {
                throw self::missing($path);
            }
            $found = is_dir($path) ? self::inDirectory($path) : [$path];
            if ($found === [] && !$mayBeEmpty) {
                throw new Failure("$path holds no *.xprof file; `xprof run` or xprof.auto_start makes them");
            }
            array_push($files, ...$found);
        }
        return self::distinct($files);
    }

    /**
     * @param list<string> $files
     * @return list<string> without those that are another path to an earlier one
     */
    public static function distinct(array $files): array
    {
        $byRealPath = [];
        foreach ($files as $file) {
            $byRealPath[realpath($file) ?: $file] ??= $file;
        }
        return array_values($byRealPath);
    }

    /** @return list<string> the paths of the `*.xprof` files directly in it, by name, without hidden ones */
    public static function inDirectory(string $directory): array
    {
        $files = [];
        foreach (@scandir($directory) ?: throw Failure::ofLastError("cannot list $directory") as $name) {
            $file = rtrim($directory, '/') . "/$name";
            if ($name[0] !== '.' && str_ends_with($name, '.xprof') && (is_file($file) || self::isGone($file))) {
                $files[] = $file;
            }
        }
        return $files;
    }

    /**
     * @param list<string> $paths
     * @param list<string> $where
     * @param ?\Closure(string, Profile): void $see
     * @return \Generator<string, Profile, mixed, int> as from each(), but never without a profile
     */
    private static function listAndRead(
        array $paths,
        Output $err,
        ?string $except,
        array $where,
        ?\Closure $see = null,
        bool $edgesOnly = false,
    ): \Generator {
        for ($listing = 1; $listing <= self::LISTINGS; $listing++) {
            $all = self::files($paths);
            $others = array_filter($all, static fn (string $file) => $except === null || realpath($file) !== $except);
            $files = Headers::select(array_values($others) ?: $all, $where, $err);
            $gone = yield from self::each($files, $err, $see, $edgesOnly);
            if ($gone < count($files)) {
                return $gone;
            }
        }
        throw self::allGone();
    }

    /** @param \Generator<string, Profile> $profiles which have just given `$first` */
    private static function addRest(string $firstFile, Profile $first, \Generator $profiles): Profile
    {
        $profiles->next();
        return $profiles->valid() ? self::merge($firstFile, $first, $profiles) : $first;
    }

    /** @param \Generator<string, Profile> $rest */
    private static function merge(string $firstFile, Profile $first, \Generator $rest): Profile
    {
        $all = self::prepend($first, $rest);
        try {
            return Profile::merge($all);
        } catch (\Xprof\Exception $error) {
            // If the generator is still valid, loading worked and merging failed, so name the file just read.
            if (!$rest->valid()) {
                throw $error;
            }
            $isMixed = $first->meta()['sampled'] !== $rest->current()->meta()['sampled'];
            $file = $isMixed ? self::oddOneOut($firstFile, $all->key(), $rest) : $rest->key();
            throw new Failure("$file: {$error->getMessage()}");
        }
    }

    /**
     * Of sampled and traced profiles, the first file of the rarer kind; in a tie, of the sampled ones.
     *
     * @param int $alike how many were read before the first of the other kind
     * @param \Generator<string, Profile> $rest which has just given that one
     */
    private static function oddOneOut(string $firstFile, int $alike, \Generator $rest): string
    {
        [$otherFile, $isOtherSampled] = [$rest->key(), $rest->current()->meta()['sampled']];
        for ($others = 0; $rest->valid(); $rest->next()) {
            $rest->current()->meta()['sampled'] === $isOtherSampled ? $others++ : $alike++;
        }
        return $others < $alike || ($others === $alike && $isOtherSampled) ? $otherFile : $firstFile;
    }

    /**
     * @param \Generator<string, Profile> $rest
     * @return \Generator<int, Profile> by position
     */
    private static function prepend(Profile $first, \Generator $rest): \Generator
    {
        yield $first;
        for (; $rest->valid(); $rest->next()) {
            yield $rest->current();
        }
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
