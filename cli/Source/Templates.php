<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

/** Leads from a line of a compiled Blade or Twig template to the template's own file and line. */
final class Templates
{
    private const MOST_BYTES = 4 << 20;

    /** @var array<string, ?CompiledTemplate> by the compiled file's path */
    private array $compiled = [];

    /**
     * @param string $root the folder that the profile's paths are relative to
     * @param ?float $recordedUntil in Unix time. A file that was compiled later may not be the one that ran
     * @param ?string $recordedRoot what that folder was where the program ran, as in a container
     * @param array<string> $filesByName for a compiled template that tells only its name
     */
    public function __construct(
        private readonly string $root,
        private readonly ?float $recordedUntil,
        private readonly ?string $recordedRoot = null,
        private readonly array $filesByName = [],
    ) {
    }

    /**
     * @param string $file as the profile has it
     * @return ?array{file: string, line: ?int} null unless the file can be read, and is a compiled template. The
     *     template's path is relative to the root if it lies beneath it. The line is null unless it is certain
     */
    public function find(string $file, int $line): ?array
    {
        $path = $this->pathOf($file);
        if (!array_key_exists($path, $this->compiled)) {
            $code = str_ends_with($path, '.php') ? self::read($path) : null;
            $this->compiled[$path] = $code === null ? null : CompiledBlade::of($code) ?? CompiledTwig::of($code);
        }
        $template = $this->compiled[$path];
        $source = $template?->path($line);
        if ($template === null || $source === null) {
            return null;
        }
        $name = $this->filesByName[$source] ?? $source;
        foreach (array_filter([$this->recordedRoot, $this->root]) as $root) {
            if (str_starts_with($name, "$root/")) {
                $name = substr($name, strlen($root) + 1);
            }
        }
        $source = $this->pathOf($name);
        $compiledAt = (int) filemtime($path);
        $wasEdited = is_file($source) && filemtime($source) > $compiledAt;
        $isStale = $wasEdited || $compiledAt > ($this->recordedUntil ?? INF);
        return ['file' => $name, 'line' => $isStale ? null : $template->line($line, $source)];
    }

    /** Where a file that the profile names is on this machine. */
    public function pathOf(string $file): string
    {
        return preg_match('~^([/\\\\]|\w:[/\\\\])~', $file) === 1 ? $file : "$this->root/$file";
    }

    /** A plain file of a moderate size, and never a URL. */
    public static function read(string $path): ?string
    {
        $isReadable = self::isPlainPath($path) && is_file($path) && is_readable($path);
        return $isReadable && filesize($path) <= self::MOST_BYTES ? (string) file_get_contents($path) : null;
    }

    public static function isPlainPath(string $path): bool
    {
        return $path !== '' && !str_contains($path, '://') && !str_contains($path, "\0");
    }
}
