<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

/**
 * Twig writes a class for the template and one for each `embed`. Each ends with a table of lines, the template's name,
 * and its path. From Twig 3.31 the path is there only in debug mode.
 */
final class CompiledTwig implements CompiledTemplate
{
    private const STRING = '"((?:[^"\\\\]++|\\\\.)*+)"';
    private const ENDING = '/function getDebugInfo\(\)[^{]*\{\s*return array \(([^)]*)\);\s*\}[^{]*'
        . 'function getSourceContext\(\)[^{]*\{\s*return (?:new )?[\w\\\\]*Source(?:::\w+)?\('
        . self::STRING . ', ' . self::STRING . ', (?:' . self::STRING . ')?/s';

    /** @param array<int, array{path: string, lines: array<int, int>}> $classes by the line where their code ends */
    private function __construct(private readonly array $classes)
    {
    }

    public static function of(string $code): ?self
    {
        preg_match_all(self::ENDING, $code, $endings, PREG_SET_ORDER | PREG_OFFSET_CAPTURE | PREG_UNMATCHED_AS_NULL);
        $classes = [];
        foreach ($endings as [[, $offset], [$table], , [$name], [$path]]) {
            preg_match_all('/(\d+) => (\d+)/', (string) $table, $pairs);
            $lines = array_combine(array_map(intval(...), $pairs[1]), array_map(intval(...), $pairs[2]));
            krsort($lines);
            $classes[substr_count($code, "\n", 0, $offset) + 1] = [
                'path' => stripcslashes((string) ($path ?: $name)),
                'lines' => $lines,
            ];
        }
        return $classes === [] ? null : new self($classes);
    }

    public function path(int $line): ?string
    {
        $path = $this->classAt($line)['path'] ?? '';
        return Templates::isPlainPath($path) ? $path : null;
    }

    public function line(int $line, string $source): ?int
    {
        foreach ($this->classAt($line)['lines'] ?? [] as $from => $templateLine) {
            if ($from <= $line) {
                return $templateLine ?: null;
            }
        }
        return null;
    }

    /** @return ?array{path: string, lines: array<int, int>} */
    private function classAt(int $line): ?array
    {
        foreach ($this->classes as $end => $class) {
            if ($line <= $end) {
                return $class;
            }
        }
        return null;
    }
}
