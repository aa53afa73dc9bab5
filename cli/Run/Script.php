<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Failure;
use Xprof\Cli\Process\Child;
use Xprof\Cli\UsageError;

/** The PHP program that `run` was asked for: a file, a phar, or a tool on PATH. */
final class Script
{
    /** @param list<string> $phpOptions the `-d` settings in its `#!` line */
    private function __construct(public readonly string $path, public readonly array $phpOptions)
    {
    }

    public static function find(string $name): self
    {
        if (preg_match('/^php[\d.]*$/D', basename($name)) === 1) {
            throw new UsageError("leave out '$name': `xprof run script.php` starts PHP itself");
        }
        $path = is_file($name) ? $name : (basename($name) === $name ? Child::onPath($name) : null);
        if ($path === null) {
            $hint = is_file("vendor/bin/$name") ? "try vendor/bin/$name" : 'name a PHP file, or a tool on PATH';
            throw new Failure(is_dir($name) ? "$name is a directory; $hint" : "there is no script $name; $hint");
        }
        $start = @file_get_contents($path, length: 512);
        if ($start === false) {
            throw Failure::ofLastError("cannot read $path");
        }

        // PHP would print another language's program, and call that success.
        $shebang = str_starts_with($start, '#!') ? explode("\n", $start)[0] : null;
        if (str_starts_with($start, "\x7fELF") || ($shebang !== null && !str_contains($shebang, 'php'))) {
            throw new Failure("$path is not a PHP script; name the script it starts, or run it with XPROF=1");
        }
        preg_match_all('/\s-d\s*(\S+)/', (string) $shebang, $settings);
        $options = array_map(static fn (string $setting) => "-d$setting", $settings[1]);
        return new self($path[0] === '-' ? "./$path" : $path, $options);
    }
}
