<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Turns FILE… arguments into runs, reading only the start of each file. */
final class Headers
{
    /**
     * Files that had gone are counted in a note to `$err`.
     *
     * @param list<string> $paths
     * @param list<string> $where conditions
     * @return non-empty-list<Run>
     */
    public static function read(array $paths, Output $err, array $where = [], bool $withObjects = false): array
    {
        $files = Loader::files($paths);
        $runs = self::of($files, $err, withObjects: $withObjects) ?: throw Loader::allGone();
        if (count($runs) < count($files)) {
            $err->note(Loader::noteOn(count($files) - count($runs)));
        }
        return (new Selection($runs))->where($where) ?: $runs;
    }

    /**
     * @param list<string> $files
     * @param list<string> $where conditions
     * @param bool $passesUnreadable whether a file that cannot be read is among the result, for the caller to report
     * @return list<string> those that meet the conditions
     */
    public static function select(array $files, array $where, Output $err, bool $passesUnreadable = false): array
    {
        if ($where === []) {
            return $files;
        }
        self::refusePipes($files);
        $unreadable = [];
        $runs = self::of($files, $err, $passesUnreadable ? static function (string $file) use (&$unreadable): void {
            $unreadable[] = $file;
        } : null);
        return [...array_column((new Selection($runs))->where($where), 'file'), ...$unreadable];
    }

    /**
     * For a caller that goes on to load the files.
     *
     * @param list<string> $files
     */
    public static function refusePipes(array $files): void
    {
        foreach (array_filter($files, static fn (string $file) => !is_file($file) && file_exists($file)) as $file) {
            throw new Failure("$file would have to be read twice, and is not a regular file; copy it to one");
        }
    }

    /**
     * @param list<string> $files
     * @param ?\Closure(string, \Xprof\Exception): void $onUnreadable if null, such a file is an error
     * @param bool $withObjects whether to keep the census of objects, which can be most of a header
     * @return list<Run> without those that have gone
     */
    public static function of(
        array $files,
        Output $err,
        ?\Closure $onUnreadable = null,
        bool $withObjects = false,
    ): array {
        $progress = new Progress($err, 'Reading headers', count($files));
        $runs = [];
        try {
            foreach ($files as $file) {
                try {
                    $runs[] = new Run($file, Profile::header($file, $withObjects));
                } catch (\Xprof\Exception $error) {
                    if (!Loader::isGone($file)) {
                        ($onUnreadable ?? throw $error)($file, $error);
                    }
                }
                $progress->advance();
            }
        } finally {
            $progress->clear();
        }
        return $runs;
    }
}
