<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Options;
use Site\Site;

/** One xprof.so to measure. */
final class Build
{
    /** @param string $suffix what sets its rows apart from those of the checkout's own build */
    private function __construct(public readonly string $library, public readonly string $suffix)
    {
    }

    /** @return list<self> the checkout's build, and those of --extension */
    public static function all(Options $options): array
    {
        $builds = [self::copyOf(Site::provided('XPROF_TEST_EXTENSION'), '')];
        foreach ($options->items('extension') as $number => $path) {
            $builds[] = self::copyOf($path, ' #' . ($number + 1));
            echo '#', $number + 1, " is $path\n";
        }
        return $builds;
    }

    public function defines(string $constant): bool
    {
        $command = [PHP_BINARY, '-n', "-dextension=$this->library", '-r', "echo (int) defined('$constant');"];
        return shell_exec(implode(' ', array_map(escapeshellarg(...), $command))) === '1';
    }

    /** The next `make` overwrites a library in place, which would crash the workers and give perf wrong symbols. */
    private static function copyOf(string $path, string $suffix): self
    {
        $bytes = @file_get_contents($path) ?: throw new \RuntimeException("cannot read the extension $path");
        $copy = Site::provided('XPROF_BENCH_LIBRARIES') . '/xprof-' . hash('crc32b', $bytes) . '.so';
        is_file($copy) || file_put_contents($copy, $bytes);
        return new self($copy, $suffix);
    }
}
