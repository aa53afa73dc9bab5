<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Destination;
use Xprof\Cli\UsageError;

/** Where `run` or `attach` has the profile saved. Nothing is made there beforehand, as the script might see it. */
final class ProfileFile
{
    /** Absolute, because the script may change directory. */
    public readonly string $absolute;
    /** @var list<int> */
    private readonly array $before;

    /** @param string $path as the user is told it */
    private function __construct(public readonly string $path)
    {
        $this->absolute = rtrim((string) realpath(dirname($path)), '/\\') . DIRECTORY_SEPARATOR . basename($path);
        $this->before = $this->identity();
    }

    public static function named(string $path, ?Script $script = null): self
    {
        if ($path === '-') {
            $owner = $script === null ? 'summary' : 'script';
            throw new UsageError("-o - cannot be used here, as standard output is the $owner's; name a file");
        }
        Destination::checkFile($path, $script === null ? [] : [$script->path]);
        return new self($path);
    }

    /** `NAME-PID.xprof`, here or else in the temporary directory. The process id keeps parallel runs apart. */
    public static function fresh(string $program, int $pid): self
    {
        $name = trim((string) preg_replace('/[^\w.-]+/', '-', pathinfo($program, PATHINFO_FILENAME)), '.-');
        // Files with that prefix are the extension's, to remove when there are too many.
        $name = $name === '' || str_starts_with("$name-", 'xprof-auto-') ? rtrim("run-$name", '-') : $name;
        $folder = getcwd() !== false && is_writable('.') ? '' : sys_get_temp_dir() . DIRECTORY_SEPARATOR;
        $stem = $folder . substr($name, 0, 64) . "-$pid";
        for ($path = "$stem.xprof", $number = 2; file_exists($path) || is_link($path); $number++) {
            $path = "$stem-$number.xprof";
        }
        Destination::checkFile($path);
        return new self($path);
    }

    /** False too if what is there is left from an earlier run. */
    public function wasWritten(): bool
    {
        return !in_array($this->identity(), [[], $this->before], true);
    }

    /** @return list<int> */
    private function identity(): array
    {
        clearstatcache();
        $file = @stat($this->absolute);
        return $file === false ? [] : [$file['ino'], $file['mtime'], $file['size']];
    }
}
