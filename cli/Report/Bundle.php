<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Failure;
use Xprof\Cli\Installation;

/**
 * The viewer's files, joined for inlining, without comments and indentation.
 *
 * Modules keep their own scopes. They must import by `import { a, b } from './file.js';`, export by `export` before a
 * declaration, and have no cycles and no string that spans lines.
 */
final class Bundle
{
    /** @var array<string, string> by path, each after those that it imports */
    private array $modules = [];

    /** @param list<string> $paths in viewer/ */
    public static function style(array $paths): string
    {
        return implode('', array_map(self::read(...), $paths));
    }

    /** @param string $entry in viewer/ */
    public static function script(string $entry): string
    {
        $bundle = new self();
        $bundle->add($entry);
        return "const modules = {};\n" . implode('', $bundle->modules);
    }

    /** @return string the path */
    private function add(string $path): string
    {
        if (isset($this->modules[$path])) {
            return $path;
        }
        $source = (string) preg_replace_callback(
            '/^import (\{[^}]*\}) from \'(.+)\';$/m',
            fn (array $import) => "const $import[1] = modules['{$this->add(self::resolve($path, $import[2]))}'];",
            self::read($path),
        );
        preg_match_all('/^export (?:async )?\w+ (\w+)/m', $source, $exported);
        $body = preg_replace('/^export /m', '', $source);
        $this->modules[$path] = "{\n{$body}modules['$path'] = { " . implode(', ', $exported[1]) . " };\n}\n";
        return $path;
    }

    private static function resolve(string $importer, string $relative): string
    {
        $parts = array_slice(explode('/', $importer), 0, -1);
        foreach (explode('/', $relative) as $part) {
            $parts = match ($part) {
                '.' => $parts,
                '..' => array_slice($parts, 0, -1),
                default => [...$parts, $part],
            };
        }
        return implode('/', $parts);
    }

    private static function read(string $path): string
    {
        $file = Installation::path("viewer/$path");
        $source = @file_get_contents($file);
        if ($source === false) {
            throw new Failure("cannot read $file: " . Failure::lastReason() . '; install xprof again');
        }
        // A browser hashes the text with its line ends made `\n`, so they must be that already.
        return (string) preg_replace(
            ['~\r~', '~^ *(//.*|/\*(?:(?!\*/)[\s\S])*+\*/)$~m', '~/\*\* @.*?\*/ ~', '~^\s+~m'],
            '',
            $source,
        );
    }
}
