<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Turns FILE… arguments into runs, reading only the start and the end of each file. */
final class Headers
{
    /** A profile seldom compresses better. One that does is only slower to list. */
    private const MOST_COMPRESSION = 20;

    /**
     * Files that are left out get a note on `$err`.
     *
     * @param list<string> $paths
     * @param list<string> $where conditions
     * @return non-empty-list<Run>
     */
    public static function read(array $paths, Output $err, array $where = [], bool $withObjects = false): array
    {
        $leftOut = new LeftOut($paths);
        $runs = self::of(Loader::files($paths), $err, $leftOut, $withObjects) ?: throw $leftOut->failure();
        array_map($err->note(...), $leftOut->notes());
        return (new Selection($runs))->where($where) ?: $runs;
    }

    /**
     * @param list<string> $files
     * @param list<string> $where conditions
     * @return list<string> those that meet the conditions
     */
    public static function select(array $files, array $where, Output $err, LeftOut $leftOut): array
    {
        if ($where === []) {
            return $files;
        }
        self::refusePipes($files);
        return array_column((new Selection(self::of($files, $err, $leftOut)))->where($where), 'file');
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
     * @param bool $withObjects whether to keep the census of objects, which can be most of a header
     * @return list<Run> without those that are left out
     */
    public static function of(array $files, Output $err, LeftOut $leftOut, bool $withObjects = false): array
    {
        $runs = [];
        foreach ((new Progress($err, 'Reading headers', count($files)))->over($files) as $file) {
            $runs[] = $leftOut->read($file, static fn (string $file) => self::run($file, $withObjects));
        }
        return array_values(array_filter($runs));
    }

    /** A file that may be cut off after its header is loaded, which tells for certain. */
    private static function run(string $file, bool $withObjects): Run
    {
        $meta = self::endsWell($file) ? Profile::header($file, $withObjects) : Profile::load($file)->meta();
        return new Run($file, $withObjects ? $meta : array_replace($meta, ['objects' => []]));
    }

    /** A native file ends in a brace and a newline. A gzipped one ends in its unpacked size, and not in any number. */
    private static function endsWell(string $file): bool
    {
        $end = is_file($file) ? (string) @file_get_contents($file, offset: -4) : '';
        if (strlen($end) !== 4 || preg_match('/[^ \t]}\n$/D', $end) === 1) {
            return strlen($end) === 4;
        }
        $compression = hexdec(bin2hex(strrev($end))) / max(1, @filesize($file));
        return $compression > 1 && $compression < self::MOST_COMPRESSION
            && @file_get_contents($file, length: 2) === "\x1F\x8B";
    }
}
