<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** A flat folder for this user alone, with a name that nobody can guess. It exists only once something has made it. */
final class TemporaryFolder
{
    public readonly string $path;

    public function __construct()
    {
        $parent = @realpath(sys_get_temp_dir()) ?: sys_get_temp_dir();
        $this->path = $parent . DIRECTORY_SEPARATOR . 'xprof-work-' . bin2hex(random_bytes(8));
    }

    /** @return string the file's path */
    public function write(string $name, string $content): string
    {
        $path = "$this->path/$name";
        if (!(is_dir($this->path) || @mkdir($this->path, 0700)) || @file_put_contents($path, $content) === false) {
            throw Failure::ofLastError("cannot write in $this->path");
        }
        return $path;
    }

    /** @return list<string> sorted */
    public function names(): array
    {
        return array_values(array_diff(@scandir($this->path) ?: [], ['.', '..']));
    }

    public function remove(): void
    {
        foreach ($this->names() as $name) {
            @unlink("$this->path/$name");
        }
        @rmdir($this->path);
    }
}
