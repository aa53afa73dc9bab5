<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;

/** How a page names the files that it was made from. */
final class FileNames
{
    private const MOST_NAMED = 2;

    /**
     * @param list<string> $paths
     * @param string $directory what they all start with, if that goes without saying
     */
    public static function inWords(array $paths, string $directory): string
    {
        $names = array_map(static fn (string $path) => substr($path, strlen($directory)), $paths);
        $folders = array_unique(array_map(dirname(...), $names));
        return Text::clean(match (true) {
            count($names) <= self::MOST_NAMED => implode(', ', $names),
            count($folders) === 1 && $folders !== ['.'] => Format::counted(count($names), 'file') . " in $folders[0]",
            default => "$names[0] and " . Format::counted(count($names) - 1, 'more file'),
        });
    }
}
