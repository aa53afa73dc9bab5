<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/**
 * Which of a profile's parts have gone to one store, so that a later push sends only the rest.
 *
 * It is a hidden file beside the profile. A character is appended before each request and after each answer, so it
 * stays true if the push is killed.
 */
final class Journal
{
    private const SENDING = '>';
    private const ACCEPTED = '+';
    private const NOT_TAKEN = '-';

    private string $path;
    private string $entries;
    private bool $isOnDisk = true;

    /** @param string $destination differs between stores that count separately */
    public function __construct(string $file, string $destination)
    {
        // Another profile under the same name starts afresh.
        $key = hash('crc32b', implode("\0", [$destination, @filesize($file), @filemtime($file)]));
        $this->path = dirname($file) . '/.' . basename($file) . ".$key.parts";
        $this->entries = (string) @file_get_contents($this->path);
    }

    /** Removes the journals of profiles that have gone. */
    public static function sweep(string $directory): void
    {
        foreach (@scandir($directory) ?: [] as $name) {
            if (preg_match('/^\.(.+)\.[\da-f]{8}\.parts$/sD', $name, $of) === 1 && !file_exists("$directory/$of[1]")) {
                @unlink("$directory/$name");
            }
        }
    }

    /** How many parts, from the first on, the store has or may have. */
    public function sent(): int
    {
        return substr_count($this->entries, self::SENDING) - substr_count($this->entries, self::NOT_TAKEN);
    }

    /** How many of those it did not confirm. */
    public function unconfirmed(): int
    {
        return $this->sent() - substr_count($this->entries, self::ACCEPTED);
    }

    /** Whether a later push would send a part again. */
    public function isLost(): bool
    {
        return !$this->isOnDisk && $this->sent() > 0;
    }

    public function sending(): void
    {
        $this->append(self::SENDING);
    }

    public function accepted(): void
    {
        $this->append(self::ACCEPTED);
    }

    public function notTaken(): void
    {
        $this->append(self::NOT_TAKEN);
        if ($this->sent() === 0) {
            $this->remove();
        }
    }

    /** The old name stays until the profile has moved too; sweep() removes it. */
    public function copyTo(string $directory): bool
    {
        $copy = "$directory/" . basename($this->path);
        return $this->entries === '' || @file_put_contents($copy, $this->entries) === strlen($this->entries);
    }

    public function remove(): void
    {
        @unlink($this->path);
        $this->entries = '';
    }

    private function append(string $entry): void
    {
        $this->entries .= $entry;
        $this->isOnDisk = $this->isOnDisk && @file_put_contents($this->path, $entry, FILE_APPEND) === 1;
    }
}
