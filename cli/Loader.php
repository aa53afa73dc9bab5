<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Builds;
use Xprof\Cli\Analysis\Outliers\Search;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Turns FILE… arguments, each a profile or a directory of them, into profiles. */
final class Loader
{
    /** How often files are chosen anew. A busy server can replace all those of a small directory before one is read. */
    private const ATTEMPTS = 50;
    /** So few files are quick to read whole, which checks all of each. */
    private const MOST_READ_WHOLE = 50;
    private const NATIVE_NAME = '/^[^.].*\.xprof$/sD';
    private const OTHER_NAME = '/^cachegrind\.out\.|^[^.].*\.(collapsed|folded)(\.gz)?$/sD';

    /**
     * All of them as one profile, weighted if there are several, with notes on files that are left out. Only a file or
     * two are in memory beside it.
     *
     * @param list<string> $paths
     * @param Output $err where progress is shown
     * @param ?string $except the real path of a file to leave out, unless it is the only one
     * @param list<string> $where conditions that each file must meet
     * @param ?\Closure(string, Profile): void $see is shown each file's profile before it is added
     * @param bool $edgesOnly whether nothing but the edges is needed, as for Profile::load()
     */
    public static function load(
        array $paths,
        Output $err,
        ?string $except = null,
        array $where = [],
        ?\Closure $see = null,
        bool $edgesOnly = false,
    ): Profile {
        $sum = self::addUp($paths, $err, $except, $where, $see, $edgesOnly);
        return $sum->meta()['runs'] > 1 ? Builds::rename($sum, Builds::within($sum)) : $sum;
    }

    /**
     * As load(), for one side of a comparison. The names stay those that `$see` was shown, for Builds::between(). If
     * the conditions leave nothing, the message says of which side.
     *
     * @param list<string> $paths
     * @param list<string> $where
     * @param \Closure(string, Profile): void $see
     */
    public static function side(array $paths, Output $err, array $where, \Closure $see): Profile
    {
        try {
            return self::addUp($paths, $err, null, $where, $see, false);
        } catch (NoMatch $noMatch) {
            $side = $paths[0] . (count($paths) > 1 ? ' and the rest' : '');
            throw new NoMatch("in $side, {$noMatch->getMessage()}");
        }
    }

    /**
     * Each profile by itself. A file that cannot be read is an error; those that had gone are counted on `$err`.
     *
     * @param list<string> $paths
     * @param list<string> $where conditions that each file must meet
     * @return \Generator<string, Profile> by path
     */
    public static function separately(array $paths, Output $err, array $where = []): \Generator
    {
        $leftOut = yield from self::listAndRead($paths, new LeftOut(named: null), $err, null, $where);
        array_map($err->note(...), $leftOut->notes());
    }

    /**
     * Searches the runs for outliers. If some that it chooses cannot be read, it chooses again without them.
     *
     * @param list<Run> $runs
     * @param LeftOut $leftOut what it holds afterwards goes into the search's notes
     */
    public static function outliers(array $runs, Scope $scope, string $key, LeftOut $leftOut, Output $err): Search
    {
        $attempts = 0;
        do {
            [$unreadable, $leftOut->gone] = [$leftOut->unreadable, 0];
            $runs = array_values(array_filter($runs, static fn (Run $run) => !isset($unreadable[$run->file])));
            $search = new Search($runs, $scope, $key);
            $progress = new Progress($err, 'Reading profiles', $search->fileCount());
            try {
                $hasResult = $search->compare(
                    fn (array $files, ?\Closure $see)
                        => self::sum(self::read($files, $leftOut, $progress, $see), isWeighted: false),
                );
            } finally {
                $progress->clear();
            }
        } while ($leftOut->unreadable !== $unreadable && ++$attempts < self::ATTEMPTS);
        array_push($search->notes, ...$leftOut->notes());
        return $hasResult ? $search : throw $leftOut->failure();
    }

    /**
     * @param list<string> $files
     * @param ?\Closure(string, Profile): void $see
     * @return \Generator<string, Profile, mixed, int> by path; it returns their number
     */
    public static function each(
        array $files,
        Output $err,
        LeftOut $leftOut = new LeftOut(),
        ?\Closure $see = null,
        bool $edgesOnly = false,
    ): \Generator {
        $progress = new Progress($err, 'Reading profiles', count($files));
        try {
            return yield from self::read($files, $leftOut, $progress, $see, $edgesOnly);
        } finally {
            $progress->clear();
        }
    }

    /**
     * @param \Generator<string, Profile> $profiles by path
     * @return ?Profile null if there are none
     */
    public static function sum(\Generator $profiles, bool $isWeighted = true): ?Profile
    {
        if (!$profiles->valid()) {
            return null;
        }
        [$firstFile, $first] = [$profiles->key(), $profiles->current()];
        $profiles->next();
        return $profiles->valid() ? self::merge($firstFile, $first, $profiles, $isWeighted) : $first;
    }

    /** Null if the file is no longer readable, or was a pipe. */
    public static function again(string $file): ?Profile
    {
        return is_file($file) ? (new LeftOut())->read($file, Profile::load(...)) : null;
    }

    public static function unlessGone(string $file): ?Profile
    {
        return (new LeftOut(named: null))->read($file, Profile::load(...));
    }

    /**
     * The files that the arguments stand for. One that is named twice counts once.
     *
     * @param list<string> $paths
     * @param bool $mayBeEmpty whether a directory is a spool, which may hold none, and has only native files
     * @return list<string>
     */
    public static function files(array $paths, bool $mayBeEmpty = false): array
    {
        $files = [];
        foreach ($paths as $path) {
            // The shell may have listed a server's directory, for a pattern such as spool/*.xprof.
            $wasListed = count($paths) > 1 && preg_match('/^xprof-auto-[\da-f-]+\.xprof$/D', basename($path)) === 1;
            if (!file_exists($path) && !($wasListed && LeftOut::isGone($path))) {
                throw self::missing($path);
            }
            $found = is_dir($path) ? self::inDirectory($path, orOthers: !$mayBeEmpty) : [$path];
            // One of several hosts may have counted requests, and kept none.
            if ($found === [] && !$mayBeEmpty && !(new Counters([$path]))->exist()) {
                throw new Failure("$path holds no *.xprof file; `xprof run` or xprof.auto_start makes them");
            }
            array_push($files, ...$found);
        }
        return $files === [] && $paths !== [] && !$mayBeEmpty
            ? throw new NoMatch("$paths[0] holds no *.xprof file, but `xprof list --by route` shows its counters")
            : self::distinct($files);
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

    /**
     * @param bool $orOthers whether other profilers' files count, if there is no native one
     * @return list<string> the paths of the `*.xprof` files directly in it, by name, without hidden ones
     */
    public static function inDirectory(string $directory, bool $orOthers = false): array
    {
        $names = @scandir($directory) ?: throw Failure::ofLastError("cannot list $directory");
        $pattern = $orOthers && !preg_grep(self::NATIVE_NAME, $names) ? self::OTHER_NAME : self::NATIVE_NAME;
        $files = [];
        foreach ($names as $name) {
            $file = rtrim($directory, '/') . "/$name";
            if (preg_match($pattern, $name) === 1 && (is_file($file) || LeftOut::isGone($file))) {
                $files[] = $file;
            }
        }
        return $files;
    }

    /**
     * @param list<string> $paths
     * @param list<string> $where
     * @param ?\Closure(string, Profile): void $see
     */
    private static function addUp(
        array $paths,
        Output $err,
        ?string $except,
        array $where,
        ?\Closure $see,
        bool $edgesOnly,
    ): Profile {
        [$rule, $spools] = [new LeftOut($paths), new Spools($paths)];
        $profiles = self::listAndRead($paths, $rule, $err, $except, $where, $see, $edgesOnly, $spools);
        $sum = self::sum($profiles) ?? throw new \LogicException('no profile was read');
        return $profiles->getReturn()->noteIn($sum);
    }

    /**
     * @param list<string> $paths
     * @param LeftOut $rule an empty one, which each listing copies
     * @param list<string> $where
     * @param ?\Closure(string, Profile): void $see
     * @return \Generator<string, Profile, mixed, LeftOut> by path, and at least one
     */
    private static function listAndRead(
        array $paths,
        LeftOut $rule,
        Output $err,
        ?string $except,
        array $where,
        ?\Closure $see = null,
        bool $edgesOnly = false,
        Spools $spools = new Spools([]),
    ): \Generator {
        $listings = 0;
        do {
            $leftOut = clone $rule;
            $all = self::files($paths);
            $others = array_filter($all, static fn (string $file) => $except === null || realpath($file) !== $except);
            $files = array_values($others) ?: $all;
            $weights = [];
            if (count($files) > 1 && array_filter($files, $spools->holds(...)) !== []) {
                Headers::refusePipes($files);
                $runs = $spools->select(Headers::of($files, $err, $leftOut), $where);
                [$files, $weights] = [array_column($runs, 'file'), array_column($runs, 'weight', 'file')];
                $leftOut->choices = $spools->notes;
            } else {
                $files = Headers::select($files, $where, $err, $leftOut);
            }
            $weigh = static function (string $file, Profile $profile) use ($weights, $spools, $see): void {
                if (isset($weights[$file], $spools->notes['reweighted'])) {
                    $profile->setWeight($weights[$file]);
                }
                $see?->__invoke($file, $profile);
            };
            $skipsRest = $edgesOnly && count($files) > self::MOST_READ_WHOLE;
            if ((yield from self::each($files, $err, $leftOut, $weigh, $skipsRest)) > 0) {
                return $leftOut;
            }
        } while ($leftOut->gone > 0 && ++$listings < self::ATTEMPTS);
        throw $leftOut->failure();
    }

    /**
     * @param list<string> $files
     * @param ?\Closure(string, Profile): void $see
     * @return \Generator<string, Profile, mixed, int> as from each()
     */
    private static function read(
        array $files,
        LeftOut $leftOut,
        Progress $progress,
        ?\Closure $see,
        bool $edgesOnly = false,
    ): \Generator {
        $count = 0;
        foreach ($files as $file) {
            $profile = $leftOut->read($file, static fn (string $file) => Profile::load($file, $edgesOnly));
            if ($profile !== null) {
                $count++;
                $see?->__invoke($file, $profile);
                yield $file => $profile;
            }
            $progress->advance();
            Garbage::collectIfMuch();
        }
        return $count;
    }

    /** @param \Generator<string, Profile> $rest */
    private static function merge(string $firstFile, Profile $first, \Generator $rest, bool $isWeighted): Profile
    {
        $all = self::prepend($first, $rest);
        try {
            return Profile::merge($all, $isWeighted);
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
