<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Terminal\Console;
use Xprof\Profile;

/** Where `-o` sends a command's result: a file, or `-` for standard output. It is checked before the work. */
final class Destination
{
    private function __construct(private readonly string $path, private readonly Console $console)
    {
    }

    /**
     * @param bool $isNative whether the result is a profile in xprof's own format
     * @param list<string> $inputs files that must not be lost to it
     */
    public static function of(string $path, Console $console, bool $isNative, array $inputs = []): self
    {
        if ($path !== '-') {
            self::checkFile($path, $inputs);
        } elseif ($console->out->isTerminal) {
            throw new UsageError('-o - would fill the terminal; redirect it, or name a file');
        }
        // As in `xprof report -o *.xprof`, which would write the page over the first profile.
        if (!$isNative && str_ends_with($path, '.xprof')) {
            throw new Failure("cannot write $path: *.xprof is for profiles in xprof's format; give -o another name");
        }
        return new self($path, $console);
    }

    /** @param list<string> $inputs files that must not be lost to it */
    public static function checkFile(string $path, array $inputs = []): void
    {
        $folder = dirname($path);
        // A file is saved by renaming, which would replace a link, or a device such as /dev/null.
        if (str_ends_with($path, '/') || is_link($path) || (file_exists($path) && !is_file($path))) {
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

    /** @param array{metric?: string, unit?: string, nodes?: int, focus?: string} $options */
    public function saveProfile(Profile $profile, string $format = 'xprof', array $options = []): void
    {
        if ($this->path === '-') {
            $this->console->out->write($profile->export($format, $options));
        } else {
            $profile->save($this->path, $format, $options);
        }
    }

    /** As a profile is saved: whole or not at all, and for its owner alone, since it holds the same secrets. */
    public function saveText(string $text): void
    {
        if ($this->path === '-') {
            $this->console->out->write($text);
            return;
        }
        $draft = @tempnam(dirname($this->path), '.xprof') ?: throw Failure::ofLastError("cannot write $this->path");
        if (@file_put_contents($draft, $text) !== strlen($text) || !@rename($draft, $this->path)) {
            $failure = Failure::ofLastError("cannot write $this->path");
            @unlink($draft);
            throw $failure;
        }
    }

    /**
     * Tells on standard error what is doubtful about the result, and where it is.
     *
     * @param list<string> $notes
     * @param string $more follows the file's name
     */
    public function announce(array $notes, string $more = ''): void
    {
        array_map($this->console->err->note(...), $notes);
        if ($this->path !== '-') {
            $this->console->err->paragraph("Saved $this->path$more");
        }
    }
}
