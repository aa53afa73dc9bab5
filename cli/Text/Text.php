<?php

declare(strict_types=1);

namespace Xprof\Cli\Text;

/** Text as a terminal shows it. What measures or cuts text takes it after clean(). */
final class Text
{
    private const UTF8_SEQUENCE = '[\xC2-\xDF][\x80-\xBF]|\xE0[\xA0-\xBF][\x80-\xBF]|\xED[\x80-\x9F][\x80-\xBF]'
        . '|[\xE1-\xEC\xEE\xEF][\x80-\xBF]{2}|\xF0[\x90-\xBF][\x80-\xBF]{2}|[\xF1-\xF3][\x80-\xBF]{3}'
        . '|\xF4[\x80-\x8F][\x80-\xBF]{2}';

    /** The East Asian blocks and the emoji, which take two columns. */
    private const WIDE = '[\x{1100}-\x{115F}\x{2E80}-\x{A4CF}\x{AC00}-\x{D7A3}\x{F900}-\x{FAFF}\x{FE30}-\x{FE6F}'
        . '\x{FF00}-\x{FF60}\x{FFE0}-\x{FFE6}\x{1F300}-\x{1FAFF}\x{20000}-\x{3FFFD}]';

    private const LEAST_HEAD = 4;

    /** Writes as `\x1b` each byte of a control or direction character, and each byte that is not UTF-8. */
    public static function clean(string $text): string
    {
        return (string) preg_replace_callback(
            '/' . self::UTF8_SEQUENCE . '|[^\x20-\x7E]/',
            static fn (array $match) => preg_match('/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u', $match[0]) === 0
                ? $match[0]
                : '\x' . implode('\x', str_split(bin2hex($match[0]), 2)),
            $text,
        );
    }

    /**
     * @template Data of array
     * @param Data $data
     * @return Data with each text in it cleaned, at any depth
     */
    public static function cleanAll(array $data): array
    {
        array_walk_recursive($data, static function (mixed &$value): void {
            $value = is_string($value) ? self::clean($value) : $value;
        });
        return $data;
    }

    public static function width(string $text): int
    {
        if (preg_match('/[\x80-\xFF]/', $text) === 0) {
            return strlen($text);
        }
        return (int) preg_match_all('/\P{Mn}/u', $text) + (int) preg_match_all('/' . self::WIDE . '/u', $text);
    }

    /** Cuts the middle out: of a name, whole namespaces or folders, since the class and the function say the most. */
    public static function shorten(string $text, int $width): string
    {
        if (self::width($text) <= $width) {
            return $text;
        }
        $characters = preg_split('//u', $text, -1, PREG_SPLIT_NO_EMPTY) ?: [];
        $isWords = str_contains($text, ' ');
        $tailWidth = $isWords ? intdiv($width, 2) : $width - 1 - min(self::LEAST_HEAD, intdiv($width, 3));
        $tail = implode('', array_reverse(self::take(array_reverse($characters), $tailWidth)));
        $tail = ($isWords ? false : strpbrk($tail, '\\/')) ?: $tail;
        return implode('', self::take($characters, $width - 1 - self::width($tail))) . "…$tail";
    }

    /**
     * Breaks at spaces only, so that a path or a name can be copied.
     *
     * @return non-empty-list<string>
     */
    public static function wrap(string $text, int $width): array
    {
        if (self::width($text) <= $width) {
            return [$text];
        }
        $lines = [];
        $line = null;
        foreach (explode(' ', $text) as $word) {
            if ($line !== null && self::width("$line $word") > $width) {
                [$lines[], $line] = [$line, null];
            }
            $line = $line === null ? $word : "$line $word";
        }
        return [...$lines, $line];
    }

    /** A word as it must be typed into a shell. */
    public static function shellWord(string $word): string
    {
        return preg_match('~^[\w@%+=:,./-]+$~D', $word) === 1 ? $word : "'" . str_replace("'", "'\\''", $word) . "'";
    }

    /** Only `*` is special in the pattern, since routes and names have `?`, brackets and braces of their own. */
    public static function fits(string $text, string $pattern): bool
    {
        $parts = explode('*', $pattern);
        $first = array_shift($parts);
        $last = array_pop($parts);
        if ($last === null || !str_starts_with($text, $first)) {
            return $last === null && $text === $first;
        }
        $rest = substr($text, strlen($first));
        foreach ($parts as $part) {
            if (($found = strpos($rest, $part)) === false) {
                return false;
            }
            $rest = substr($rest, $found + strlen($part));
        }
        return str_ends_with($rest, $last);
    }

    /**
     * @param list<string> $characters
     * @return list<string> the first of them that fit
     */
    private static function take(array $characters, int $width): array
    {
        foreach ($characters as $count => $character) {
            if (($width -= self::width($character)) < 0) {
                return array_slice($characters, 0, $count);
            }
        }
        return $characters;
    }
}
