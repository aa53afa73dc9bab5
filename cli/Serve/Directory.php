<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Failure;
use Xprof\Cli\Headers;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Output;
use Xprof\Profile;

/** The profiles that are served. A request can only choose among those listed here; it never gives a path. */
final class Directory
{
    /** Absolute, without symbolic links. */
    public readonly string $path;
    /** @var array<string, Run|string> those of the last listing, or why they cannot be read, by version() */
    private array $runs = [];
    /** @var array<string, array{cpu: ?int, memory: ?int}> likewise */
    private array $costs = [];

    public function __construct(string $path)
    {
        if (!is_dir($path)) {
            $remedy = is_file($path) ? "for one profile, use `xprof report`" : 'name the one that holds the profiles';
            throw new Failure("$path is not a directory; $remedy");
        }
        $this->path = (string) realpath($path);
        // Says now, rather than in the browser, if it cannot be listed.
        $this->files();
    }

    /**
     * @param list<string> $names
     * @return list<string> their paths, also of those that have been removed since the browser listed them
     */
    public function find(array $names): array
    {
        $files = $this->files();
        return array_map(fn (string $name) => $files[$name] ?? $this->pathOfRemoved($name), $names);
    }

    /**
     * Only files that are new or changed are read.
     *
     * @return array{list<Run>, LeftOut}
     */
    public function headers(Output $err): array
    {
        $files = array_values($this->files());
        $versions = array_combine($files, array_map(self::version(...), $files));
        $new = array_keys(array_filter($versions, fn (string $version) => !isset($this->runs[$version])));
        $leftOut = new LeftOut();
        $read = array_column(Headers::of($new, $err, $leftOut), null, 'file') + $leftOut->unreadable;
        $runOf = fn (string $file) => $read[$file] ?? $this->runs[$versions[$file]] ?? null;
        $known = array_combine($files, array_map($runOf, $files));
        $this->runs = array_filter(array_combine($versions, $known));
        $this->costs = array_intersect_key($this->costs, $this->runs);
        $leftOut->unreadable = array_filter($known, is_string(...));
        return [array_values(array_filter($known, is_object(...))), $leftOut];
    }

    /**
     * The figures per run that a header does not have. Null where they are not recorded, or the file cannot be read.
     *
     * @param list<string> $names
     * @return list<array{cpu: ?int, memory: ?int}>
     */
    public function costs(array $names): array
    {
        $read = fn (string $file) => $this->costs[self::version($file)] ??= self::costsOf($file);
        return array_map($read, $this->find($names));
    }

    /** Differs once the file has changed. File times are in seconds, so one that was just written never matches. */
    private static function version(string $file): string
    {
        $changed = (int) @filectime($file);
        return implode(' ', [$file, @fileinode($file), @filesize($file), $changed < time() ? $changed : hrtime(true)]);
    }

    /** @return array<string, string> paths by name, without links that lead out of the directory */
    private function files(): array
    {
        clearstatcache(true);
        $files = [];
        $inside = rtrim($this->path, DIRECTORY_SEPARATOR) . DIRECTORY_SEPARATOR;
        foreach (Loader::inDirectory($this->path, orOthers: true) as $file) {
            if (!is_link($file) || str_starts_with((string) realpath($file), $inside)) {
                $files[basename($file)] = $file;
            }
        }
        return $files;
    }

    private function pathOfRemoved(string $name): string
    {
        $path = rtrim($this->path, '/') . "/$name";
        $couldBeListed = preg_match('~^[^./\\\\\0][^/\\\\\0]*\.xprof$~D', $name) === 1;
        return $couldBeListed && LeftOut::isGone($path) ? $path : throw new Refusal(404, "There is no profile $name.");
    }

    /** @return array{cpu: ?int, memory: ?int} */
    private static function costsOf(string $file): array
    {
        $profile = (new LeftOut())->read($file, static fn (string $file) => Profile::load($file, edgesOnly: true));
        $main = $profile?->functions()[Figures::MAIN];
        $perRun = static fn (mixed $sum) => !is_int($sum) ? null : intdiv($sum, $profile?->meta()['runs'] ?? 1);
        return ['cpu' => $perRun($main['cpu'] ?? null), 'memory' => $perRun($main['pmu'] ?? $main['at_peak'] ?? null)];
    }
}
