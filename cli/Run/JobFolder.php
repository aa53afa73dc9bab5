<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Failure;
use Xprof\Cli\Loader;
use Xprof\Cli\UsageError;

/** Where `run --each` has a profile of each job or test saved. */
final class JobFolder
{
    /** Absolute, because the script may change directory. */
    private readonly string $absolute;
    /** @var list<string> the profiles that were there already */
    public readonly array $earlier;

    public function __construct(public readonly string $path)
    {
        if ($path === '-' || (file_exists($path) && !is_dir($path))) {
            throw new UsageError("with --each, -o takes a directory, and $path is none");
        }
        if (!is_dir($path) && !@mkdir($path, 0700, true)) {
            throw Failure::ofLastError("cannot make $path");
        }
        if (!is_writable($path)) {
            throw new Failure("cannot write to $path; choose another place");
        }
        $this->absolute = (string) realpath($path);
        $this->earlier = Loader::inDirectory($path);
    }

    /** @return array<string, string> */
    public function settings(): array
    {
        return [
            'xprof_cli.each' => '1',
            'xprof.output_file' => '',
            'xprof.output_dir' => $this->absolute,
            'xprof.max_files' => '0',
            'xprof.max_bytes' => '0',
            'xprof.counters_days' => '0',
        ];
    }

    /** @return list<string> */
    public function added(): array
    {
        return array_values(array_diff(Loader::inDirectory($this->path), $this->earlier));
    }
}
