<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Failure;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Cli\Terminal\Text;

/** The profiles that are served. A request can only choose among those listed here; it never gives a path. */
final class Directory
{
    /** Absolute, without symbolic links. */
    public readonly string $path;
    /** @var array<string, array<string, mixed>> the last listing, by version() */
    private array $entries = [];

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
     * As viewer/listing.js reads them. Only files that are new or changed are read.
     *
     * @return list<array<string, mixed>>
     */
    public function entries(Output $err): array
    {
        $files = $this->files();
        $entries = [];
        $progress = new Progress($err, 'Reading profiles', count($files));
        foreach ($files as $file) {
            $version = self::version($file);
            if (($entry = $this->entries[$version] ?? self::describe($file)) !== null) {
                $entries[$version] = $entry;
            }
            $progress->advance();
        }
        $progress->clear();
        return array_values($this->entries = $entries);
    }

    /** Differs once the file has changed. */
    public static function version(string $file): string
    {
        return implode(' ', [$file, @fileinode($file), @filesize($file), @filectime($file)]);
    }

    /** @return array<string, string> paths by name, without links that lead out of the directory */
    private function files(): array
    {
        clearstatcache(true);
        $files = [];
        $inside = rtrim($this->path, DIRECTORY_SEPARATOR) . DIRECTORY_SEPARATOR;
        foreach (Loader::inDirectory($this->path) as $file) {
            if (str_starts_with((string) realpath($file), $inside)) {
                $files[basename($file)] = $file;
            }
        }
        return $files;
    }

    private function pathOfRemoved(string $name): string
    {
        $path = rtrim($this->path, '/') . "/$name";
        $couldBeListed = preg_match('~^[^./\\\\\0][^/\\\\\0]*\.xprof$~D', $name) === 1;
        return $couldBeListed && Loader::isGone($path) ? $path : throw new Refusal(404, "There is no profile $name.");
    }

    /** @return ?array<string, mixed> null if the file has gone */
    private static function describe(string $file): ?array
    {
        $entry = [
            'id' => rawurlencode(basename($file)),
            'file' => Text::clean(basename($file)),
            'time' => (int) @filemtime($file),
            'subject' => '',
            'tags' => '',
            'wt' => null,
            'cpu' => null,
            'memory' => null,
            'problem' => null,
        ];
        try {
            $profile = Loader::unlessGone($file);
        } catch (\Xprof\Exception $error) {
            return ['problem' => Text::clean(str_replace($file, basename($file), $error->getMessage()))] + $entry;
        }
        if ($profile === null) {
            return null;
        }
        $meta = $profile->meta();
        $main = $profile->functions()['main()'];
        $perRun = static fn (?int $sum) => $sum === null ? null : intdiv($sum, max(1, $meta['runs']));
        $tags = array_filter([$meta['sampled'] ? 'sampled' : '', $meta['runs'] > 1 ? "{$meta['runs']} runs" : '']);
        foreach ($meta['labels'] as $key => $value) {
            $tags[] = "$key=$value";
        }
        return [
            'time' => $meta['started_at'] ?? $entry['time'],
            'subject' => Text::clean($meta['subject'] ?? ''),
            'tags' => Text::clean(implode(' · ', $tags)),
            'wt' => $perRun($main['wt']),
            'cpu' => $perRun($main['cpu'] ?? null),
            'memory' => $perRun($main['pmu'] ?? $main['at_peak'] ?? null),
        ] + $entry;
    }
}
