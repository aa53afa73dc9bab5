<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Text\Format;
use Xprof\Profile;

/**
 * The rule for a file that cannot be read, and the record of such files.
 *
 * One that was found in a directory is left out and named. One that the user named is an error. One that has been
 * removed since it was listed is only counted: servers prune their directories.
 */
final class LeftOut
{
    private const MOST_NAMED = 10;

    /** @var array<string, string> the error's message, by path */
    public array $unreadable = [];
    public int $gone = 0;
    /** @var array<string, string> notes on how the files were chosen and weighted, by code */
    public array $choices = [];

    /** @param ?list<string> $named the paths that the user gave; null if no file may be passed over */
    public function __construct(private readonly ?array $named = [])
    {
    }

    /**
     * @template Result
     * @param \Closure(string): Result $read
     * @return ?Result null if the file is left out
     */
    public function read(string $file, \Closure $read): mixed
    {
        try {
            return $read($file);
        } catch (\Xprof\Exception $error) {
            if (self::isGone($file)) {
                $this->gone++;
            } elseif ($this->isNamed($file)) {
                throw $error;
            } else {
                $this->unreadable[$file] = $error->getMessage();
            }
            return null;
        }
    }

    /** Whether it was removed. False for a broken link, and in a directory that this user may not enter. */
    public static function isGone(string $file): bool
    {
        clearstatcache();
        return !file_exists($file) && !is_link($file) && file_exists(dirname($file) . '/.');
    }

    /** @return list<string> */
    public function notes(): array
    {
        return array_merge(...array_values($this->notesByCode()));
    }

    public function noteIn(Profile $sum): Profile
    {
        foreach ($this->notesByCode() as $code => $notes) {
            $sum = array_reduce($notes, static fn (Profile $sum, string $note) => $sum->withNote($code, $note), $sum);
        }
        return $sum;
    }

    /** For when no file is left. */
    public function failure(): Failure
    {
        $count = count($this->unreadable);
        return new Failure(match ($count) {
            0 => 'every profile was removed before it could be read; copy some out of the directory first',
            1 => (string) reset($this->unreadable),
            default => 'none of the ' . Format::count($count) . ' files can be read. ' . reset($this->unreadable),
        });
    }

    private function isNamed(string $file): bool
    {
        $real = static fn (string $path) => realpath($path) ?: $path;
        return $this->named === null || in_array($real($file), array_map($real, $this->named), true);
    }

    /** @return array<string, list<string>> */
    private function notesByCode(): array
    {
        $notes = array_map(static fn (string $note) => [$note], $this->choices);
        if ($this->gone > 0) {
            $notes['files_gone'][] = $this->gone === 1
                ? '1 file was removed before it could be read, and is left out.'
                : "$this->gone files were removed before they could be read, and are left out.";
        }
        foreach (array_slice($this->unreadable, 0, self::MOST_NAMED, true) as $file => $message) {
            $reason = str_replace("Cannot load $file: ", '', $message);
            $notes['files_unreadable'][] = "$file is left out: $reason.";
        }
        if (count($this->unreadable) > self::MOST_NAMED) {
            $count = Format::count(count($this->unreadable));
            $notes['files_unreadable'][] = "In all, $count files cannot be read, and are left out.";
        }
        return $notes;
    }
}
