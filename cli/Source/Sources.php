<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

use Xprof\Cli\Failure;

/**
 * The source of the code that a profile names, as it is on this machine now.
 *
 * A profile may come from anyone, and can name any file. So a function's text is given only if the file declares that
 * function at those very lines. Any PHP file has a top level, and that is where passwords are kept: it is given with
 * its literals masked, as is everything in a file of settings.
 */
final class Sources
{
    private const PHP_FILE = '/\.(php\d?|phtml|inc|module|install|theme|profile)$/iD';
    private const TEMPLATE_FILE = '/\.(twig|blade\.php)$/iD';
    private const SCRIPT_START = '/^(#![^\n]*\n)?<\?php\s/';
    private const SETTINGS_FILE = '~[/\\\\](config[/\\\\]|[^/\\\\]*(config|settings|secret|\.env))[^/\\\\]*$~i';

    public readonly Templates $templates;
    private readonly string $root;
    private readonly ?float $startedAt;
    /** @var array<string, PhpFile|string> the last file, or why it cannot be shown */
    private array $recent = [];

    /**
     * @param array{root: ?string, started_at: ?float, duration: int, ...} $meta as from Profile::meta()
     * @param array<array<string, mixed>> $functions as from Profile::functions()
     * @param ?string $root where the profile's relative paths start. By default the recorded one, or else here
     */
    public function __construct(array $meta, array $functions, ?string $root = null)
    {
        if ($root !== null && !(Templates::isPlainPath($root) && is_dir($root))) {
            throw new Failure("--source-root names $root, which is not a directory");
        }
        $recorded = (string) $meta['root'];
        $isThere = Templates::isPlainPath($recorded) && @is_dir($recorded);
        $this->root = $root ?? ($isThere ? $recorded : (string) getcwd());
        $this->startedAt = $meta['started_at'];
        $endedAt = $this->startedAt === null ? null : $this->startedAt + $meta['duration'] / 1e6;
        $this->templates = new Templates($this->root, $endedAt, $recorded, self::filesOfViews($functions));
    }

    /**
     * @param ?string $function the name in the profile; null for top-level code, and for whatever ran as `main()`
     * @return array{text: ?array<int, string>, isMasked: bool, note: ?string} the text is by line
     */
    public function read(string $file, ?string $function, int $first, int $last): array
    {
        $path = $this->templates->pathOf($file);
        $this->recent = [$path => $code = $this->recent[$path] ?? self::open($path)];
        if (is_string($code)) {
            return ['text' => null, 'isMasked' => false, 'note' => $code];
        }
        // A property's hook is named `Class::$property::get`, and has no keyword to be found by.
        $isHook = str_contains((string) $function, '::$');
        $isMasked = $function === null || $isHook || preg_match(self::SETTINGS_FILE, (string) realpath($path)) === 1;
        $text = $code->function($function === null ? null : self::declaredName($function), $first, $last, $isMasked);
        if ($text === null && ($isHook || ($function === null && $first === 1 && $code->endsAt($last)))) {
            if (!$code->isValid()) {
                return ['text' => null, 'isMasked' => false, 'note' => "$path is not code that this PHP can parse."];
            }
            $text = $code->masked();
        }
        $note = match (true) {
            $text === null => "$path has changed since the profile was taken: lines $first to $last are not this code.",
            filemtime($path) > ($this->startedAt ?? INF)
                => "$path may have changed: it is newer than the profile, although this code is at the same lines.",
            default => null,
        };
        return ['text' => $text, 'isMasked' => $isMasked && $text !== null, 'note' => $note];
    }

    /**
     * The function that holds a line; or else the whole file, which is masked unless it is a template.
     *
     * @return array<int, string> by line; empty if it cannot be shown
     */
    public function around(string $file, ?int $line): array
    {
        $path = $this->templates->pathOf($file);
        if (Templates::isPlainPath($path) && preg_match(self::TEMPLATE_FILE, (string) realpath($path)) === 1) {
            return array_slice(preg_split('/\r\n?|\n/', "\n" . Templates::read($path)) ?: [], 1, preserve_keys: true);
        }
        $this->recent = [$path => $code = $this->recent[$path] ?? self::open($path)];
        if (is_string($code) || !$code->isValid()) {
            return [];
        }
        $isMasked = preg_match(self::SETTINGS_FILE, (string) realpath($path)) === 1;
        return $code->functionAround($line ?? 0, $isMasked) ?? $code->masked();
    }

    /**
     * @param array<array<string, mixed>> $functions
     * @return array<string> by the template's name
     */
    private static function filesOfViews(array $functions): array
    {
        $files = [];
        foreach ($functions as $name => ['kind' => $kind, 'file' => $file]) {
            if ($kind === 'view' && is_string($file) && Templates::isPlainPath($file)) {
                $files[substr((string) $name, strlen('view::'))] = $file;
            }
        }
        return $files;
    }

    /** Empty for a closure. */
    private static function declaredName(string $function): string
    {
        return str_contains($function, '{closure:') ? '' : (string) preg_replace('/^.*(::|\\\\)/s', '', $function);
    }

    /** @return PhpFile|string why it cannot be shown */
    private static function open(string $path): PhpFile|string
    {
        if (!Templates::isPlainPath($path) || !file_exists($path)) {
            return "$path is missing. If the code is in another folder, name that with --source-root.";
        }
        // Files of the kernel's have no size, and reading one can block.
        $code = @filesize($path) > 0 ? Templates::read($path) : null;
        if ($code === null) {
            return "$path cannot be read, or is no plain file of a source's size.";
        }
        if (preg_match(self::PHP_FILE, (string) realpath($path)) !== 1 && preg_match(self::SCRIPT_START, $code) !== 1) {
            return "$path is not a PHP file.";
        }
        return extension_loaded('tokenizer') || (function_exists('dl') && @dl('tokenizer'))
            ? new PhpFile($code)
            : "Showing source needs PHP's tokenizer extension.";
    }
}
