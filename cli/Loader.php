<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Builds;
use Xprof\Cli\Analysis\Outliers\Search;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/**
 * Turns FILE… arguments, each a profile or a directory of them, into profiles.
 *
 * @phpstan-type Observer \Closure(string, Profile): void
 */
final class Loader
{
    /** How often files are chosen anew. A busy server can replace all those of a small directory before one is read. */
    private const ATTEMPTS = 50;
    /** So few files are quick to read whole, which checks all of each. */
    private const MOST_READ_WHOLE = 50;
    private const NATIVE_NAME = '/^[^.].*\.xprof$/sD';
    private const OTHER_NAME = '/^cachegrind\.out\.|^[^.].*\.(collapsed|folded)(\.gz)?$/sD';

    private readonly Spools $spools;

    /**
     * @param list<string> $paths
     * @param Output $err where progress is shown
     * @param list<string> $where conditions that each file must meet
     */
    public function __construct(
        private readonly array $paths,
        private readonly Output $err,
        private readonly array $where = [],
    ) {
        $this->spools = new Spools($paths);
    }

    /** @param ?list<string> $paths if they are not all the operands */
    public static function of(Arguments $arguments, Console $console, ?array $paths = null): self
    {
        return new self($paths ?? $arguments->operands, $console->err, $arguments->values('where'));
    }

    /**
     * All of them as one profile, weighted if there are several, with notes on files that are left out. Only a file or
     * two are in memory beside it.
     *
     * @param ?Observer $see is shown each file's profile before it is added
     * @param bool $edgesOnly whether nothing but the edges is needed, as for Profile::load()
     * @param ?string $except the real path of a file to leave out, unless it is the only one
     */
    public function load(?\Closure $see = null, bool $edgesOnly = false, ?string $except = null): Profile
    {
        return Builds::unify($this->addUp($see, $edgesOnly, $except));
    }

    /**
     * As load(), for one side of a comparison. The names stay those that `$see` was shown, for Builds::between(). If
     * the conditions leave nothing, the message says of which side.
     *
     * @param Observer $see
     */
    public function side(\Closure $see): Profile
    {
        try {
            return $this->addUp($see);
        } catch (NoMatch $noMatch) {
            $side = $this->paths[0] . (count($this->paths) > 1 ? ' and the rest' : '');
            throw new NoMatch("in $side, {$noMatch->getMessage()}");
        }
    }

    /**
     * Each profile by itself. A file that cannot be read is an error; those that had gone are counted in a note.
     *
     * @return \Generator<string, Profile> by path
     */
    public function separately(): \Generator
    {
        $listings = 0;
        do {
            $leftOut = new LeftOut(named: null);
            $files = Headers::select(self::files($this->paths), $this->where, $this->err, $leftOut);
            $count = yield from $this->each($files, $leftOut);
        } while ($count === 0 && $leftOut->gone > 0 && ++$listings < self::ATTEMPTS);
        array_map($this->err->note(...), $count > 0 ? $leftOut->notes() : throw $leftOut->failure());
    }

    /**
     * As Spools::weigh(). From then on, each() gives the profiles these weights too.
     *
     * @param list<Run> $all
     * @param ?list<Run> $chosen those that meet the conditions, if null
     * @return list<Run>
     */
    public function weigh(array $all, LeftOut $leftOut, ?array $chosen = null): array
    {
        $runs = $this->spools->weigh($chosen ?? (new Selection($all))->where($this->where), $all, $this->where);
        $leftOut->choices = $this->spools->notes;
        return $runs;
    }

    /**
     * Searches the runs for outliers. If some that it chooses cannot be read, it chooses again without them.
     *
     * @param list<Run> $runs
     * @param LeftOut $leftOut what it holds afterwards goes into the search's notes
     */
    public function outliers(array $runs, Scope $scope, string $key, LeftOut $leftOut): Search
    {
        $attempts = 0;
        do {
            [$unreadable, $leftOut->gone] = [$leftOut->unreadable, 0];
            $runs = array_values(array_filter($runs, static fn (Run $run) => !isset($unreadable[$run->file])));
            $search = new Search($runs, $scope, $key);
            $progress = new Progress($this->err, 'Reading profiles', $search->fileCount());
            $hasResult = $search->compare(fn (array $files, \Closure $see)
                => self::sum($this->each($files, $leftOut, $see, progress: $progress)));
        } while ($leftOut->unreadable !== $unreadable && ++$attempts < self::ATTEMPTS);
        array_push($search->notes, ...$leftOut->notes());
        return $hasResult ? $search : throw $leftOut->failure();
    }

    /**
     * @param list<string> $files
     * @param ?Observer $see
     * @param ?Progress $progress if they are part of a larger number
     * @return \Generator<string, Profile, mixed, int> by path; it returns their number
     */
    public function each(
        array $files,
        LeftOut $leftOut = new LeftOut(),
        ?\Closure $see = null,
        bool $edgesOnly = false,
        ?Progress $progress = null,
    ): \Generator {
        $count = 0;
        foreach (($progress ?? new Progress($this->err, 'Reading profiles', count($files)))->over($files) as $file) {
            $profile = $leftOut->read($file, static fn (string $file) => Profile::load($file, $edgesOnly));
            if ($profile !== null) {
                $count++;
                if (isset($this->spools->reweighted[$file])) {
                    $profile->setWeight($this->spools->reweighted[$file]);
                }
                $see?->__invoke($file, $profile);
                yield $file => $profile;
            }
            Garbage::collectIfMuch();
        }
        return $count;
    }

    /**
     * @param \Generator<string, Profile> $profiles by path
     * @return ?Profile null if there are none
     */
    public static function sum(\Generator $profiles): ?Profile
    {
        if (!$profiles->valid()) {
            return null;
        }
        [$firstFile, $first] = [$profiles->key(), $profiles->current()];
        $profiles->next();
        return $profiles->valid() ? self::merge($firstFile, $first, $profiles) : $first;
    }

    /** Null if the file is no longer readable, or was a pipe. */
    public static function again(string $file): ?Profile
    {
        return is_file($file) ? (new LeftOut())->read($file, Profile::load(...)) : null;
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

    /** @param ?Observer $see */
    private function addUp(?\Closure $see, bool $edgesOnly = false, ?string $except = null): Profile
    {
        $listings = 0;
        do {
            $leftOut = new LeftOut($this->paths);
            $files = $this->choose($leftOut, $except);
            $sum = self::sum($this->each($files, $leftOut, $see, $edgesOnly && count($files) > self::MOST_READ_WHOLE));
        } while ($sum === null && $leftOut->gone > 0 && ++$listings < self::ATTEMPTS);
        return $leftOut->noteIn($sum ?? throw $leftOut->failure());
    }

    /** @return list<string> the files to add up */
    private function choose(LeftOut $leftOut, ?string $except): array
    {
        $all = self::files($this->paths);
        $others = array_filter($all, static fn (string $file) => $except === null || realpath($file) !== $except);
        $files = array_values($others) ?: $all;
        if (count($files) === 1 || array_filter($files, $this->spools->holds(...)) === []) {
            return Headers::select($files, $this->where, $this->err, $leftOut);
        }
        Headers::refusePipes($files);
        return array_column($this->weigh(Headers::of($files, $this->err, $leftOut), $leftOut), 'file');
    }

    /** @param \Generator<string, Profile> $rest */
    private static function merge(string $firstFile, Profile $first, \Generator $rest): Profile
    {
        $all = self::prepend($first, $rest);
        try {
            return Profile::merge($all, weighted: true);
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
