<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Failure;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;

/**
 * The files that are served. A request can only choose among those listed here; it never gives a path.
 * A file's name is what follows `$root`, so it has a folder only if several are served.
 */
final class Folders
{
    /** @var non-empty-list<string> absolute, without symbolic links, and ending in a slash */
    public readonly array $paths;
    /** The folder that holds them all, likewise. */
    public readonly string $root;
    /** Tells this server's numbers for the files from an earlier one's. */
    public readonly string $numbering;
    /** @var array<string, int> by the paths of the last listing */
    private array $numbers = [];
    private int $lastNumber = 0;

    /** @param list<string> $paths */
    public function __construct(array $paths)
    {
        $real = [];
        foreach (Loader::distinct($paths) as $path) {
            $remedy = is_file($path) ? "for one profile, use `xprof report`" : 'name the one that holds the profiles';
            $real[] = is_dir($path) ? self::real($path) : throw new Failure("$path is not a directory; $remedy");
        }
        $this->paths = $real ?: throw new \LogicException('no directory is named');
        $shared = min(array_map(static fn (string $path) => strspn($path ^ $real[0], "\0"), $real));
        $this->root = (string) preg_replace('~[^/]*$~D', '', substr($real[0], 0, $shared));
        $this->numbering = bin2hex(random_bytes(4));
        // Says now, rather than in the browser, if one cannot be listed.
        $this->list();
    }

    /** @return array<string, int> by path, a number that stands for the file while it exists */
    public function list(): array
    {
        clearstatcache(true);
        $numbers = [];
        foreach ($this->paths as $folder) {
            foreach (array_filter(Loader::inDirectory($folder, orOthers: true), $this->isInside(...)) as $file) {
                $numbers[$file] = $this->numbers[$file] ?? ++$this->lastNumber;
            }
        }
        return $this->numbers = $numbers;
    }

    /** @return list<string> the folders, for a reader that lists them itself and would follow any link */
    public function whole(): array
    {
        clearstatcache(true);
        foreach ($this->paths as $folder) {
            foreach (Loader::inDirectory($folder, orOthers: true) as $file) {
                if (!$this->isInside($file)) {
                    throw new Refusal(403, "{$this->name($file)} leads out of its folder; use `xprof diff`.");
                }
            }
        }
        return $this->paths;
    }

    /** @return list<string> the names of those that are not served, without hidden ones */
    public function subfolders(): array
    {
        $names = [];
        foreach ($this->paths as $folder) {
            foreach (array_filter(@scandir($folder) ?: [], static fn (string $name) => $name[0] !== '.') as $name) {
                $path = $folder . $name;
                if (!isset($this->numbers[$path]) && is_dir($path) && !in_array("$path/", $this->paths, true)) {
                    $names[] = $this->name($path);
                }
            }
        }
        return $names;
    }

    public function name(string $file): string
    {
        return substr($file, strlen($this->root));
    }

    /** The file's name as a URL holds it. */
    public function id(string $file): string
    {
        return rawurlencode($this->name($file));
    }

    /**
     * @param list<string> $names or lists of numbers, as idsOf() in viewer/listing/data.js writes them
     * @return list<string> their paths, also of those that have been removed since the browser listed them
     */
    public function find(array $names): array
    {
        clearstatcache(true);
        if (array_filter($names, fn (string $name) => !isset($this->numbers[$this->root . $name])) !== []) {
            $this->list();
        }
        $find = fn (string $name) => str_starts_with($name, '*.') ? $this->numbered($name) : [$this->named($name)];
        return array_merge(...array_map($find, $names));
    }

    /**
     * @param list<string> $files
     * @return list<string> what find() takes for them, short enough for a URL
     */
    public function selection(array $files): array
    {
        $numbers = array_values(array_intersect_key($this->list(), array_flip($files)));
        $step = static fn (int $position) => $numbers[$position] - ($numbers[$position - 1] ?? 0);
        return ["*.$this->numbering." . implode('.', array_map($step, array_keys($numbers)))];
    }

    /** The name of the profile that is called so in one of the folders, if it is there yet. */
    public function locate(string $basename): ?string
    {
        clearstatcache(true);
        foreach (self::couldBeListed($basename) ? $this->paths : throw self::none($basename) as $folder) {
            if (is_file($folder . $basename) && $this->isInside($folder . $basename)) {
                return $this->name($folder . $basename);
            }
        }
        return null;
    }

    private function named(string $name): string
    {
        $path = $this->root . $name;
        $fits = static fn (string $folder) => str_starts_with($path, $folder)
            && self::couldBeListed(substr($path, strlen($folder)));
        $isListed = isset($this->numbers[$path]) && $this->isInside($path);
        return $isListed || (array_filter($this->paths, $fits) !== [] && LeftOut::isGone($path))
            ? $path
            : throw self::none($name);
    }

    /** @return list<string> with a path that does not exist for each file that has been removed */
    private function numbered(string $text): array
    {
        [, $numbering] = $steps = explode('.', $text);
        if ($numbering !== $this->numbering) {
            throw new Refusal(404, 'xprof serve has been started again since these were selected. Select them anew.');
        }
        [$paths, $files, $number] = [array_flip($this->numbers), [], 0];
        foreach (array_slice($steps, 2) as $step) {
            $number += (int) $step;
            $files[] = $paths[(int) $number] ?? "{$this->paths[0]}.removed-$this->numbering-$number";
        }
        return $files;
    }

    /** False for a link that leads out of its folder. */
    private function isInside(string $file): bool
    {
        return !is_link($file) || str_starts_with(self::real($file), self::real(dirname($file)));
    }

    private static function real(string $path): string
    {
        return rtrim(strtr((string) realpath($path), DIRECTORY_SEPARATOR, '/'), '/') . '/';
    }

    private static function couldBeListed(string $basename): bool
    {
        return preg_match('~^[^./\\\\\0][^/\\\\\0]*\.xprof$~D', $basename) === 1;
    }

    private static function none(string $name): Refusal
    {
        return new Refusal(404, "There is no profile $name.");
    }
}
