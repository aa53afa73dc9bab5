<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;
use Xprof\Cli\Loader;

/** Moves refused profiles to a directory beside them, where neither the next push nor pruning looks. */
final class SetAside
{
    private const NAME = 'refused';
    /** A store that refuses everything must not fill the disk. These are the defaults of the extension's own limits. */
    private const MAX_FILES = 1000;
    private const MAX_BYTES = 1 << 30;

    /** @var array<string, list<int>> the sizes of the profiles in each directory */
    private array $sizes = [];

    /** @return string what became of the file, as a clause */
    public function move(string $file, Journal $journal): string
    {
        $parent = dirname($file);
        if (basename((string) realpath($parent)) === self::NAME) {
            return 'it stays where it is';
        }
        $directory = ($parent === '.' ? '' : rtrim($parent, '/') . '/') . self::NAME;
        $obstacle = $this->obstacleTo($directory, basename($file));
        if ($obstacle === null && $journal->copyTo($directory) && @rename($file, "$directory/" . basename($file))) {
            $this->sizes[$directory][] = (int) filesize("$directory/" . basename($file));
            $journal->remove();
            return "it was moved to $directory/";
        }
        return "it stays, and will be sent again, as it cannot be moved to $directory/: "
            . ($obstacle ?? Failure::lastReason());
    }

    private function obstacleTo(string $directory, string $name): ?string
    {
        if (!@mkdir($directory, 0700) && !is_dir($directory)) {
            return Failure::lastReason();
        }
        if (is_link($directory) || !is_readable($directory)) {
            return 'that is a symbolic link, or closed to this user';
        }
        $sizes = $this->sizes[$directory] ??= array_map(
            static fn (string $file) => (int) @filesize($file),
            Loader::inDirectory($directory),
        );
        return match (true) {
            count($sizes) >= self::MAX_FILES || array_sum($sizes) >= self::MAX_BYTES => 'that is full; empty it',
            file_exists("$directory/$name") => 'that has a file of the same name',
            default => null,
        };
    }
}
