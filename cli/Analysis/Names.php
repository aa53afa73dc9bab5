<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Text;

/** Finds functions by a part of their name. */
final class Names
{
    /**
     * Those that contain the text, in any case. A `*` in it stands for anything.
     *
     * @param list<string> $names
     * @return list<string>
     */
    public static function containing(string $text, array $names): array
    {
        $pattern = '*' . strtolower(ltrim($text, '\\')) . '*';
        return array_values(array_filter($names, static fn (string $name) => Text::fits(strtolower($name), $pattern)));
    }

    /**
     * The functions whose name or file contains the text, as containing() takes it. Files have forward slashes here.
     *
     * @return list<string>
     */
    public static function filter(string $text, Figures $figures): array
    {
        $names = $figures->names();
        $files = array_map(static fn (string $name) => strtr((string) $figures->file($name), '\\', '/'), $names);
        $inFiles = array_intersect($files, self::containing($text, array_values(array_filter(array_unique($files)))));
        $found = [...self::containing($text, $names), ...array_intersect_key($names, $inFiles)];
        return array_values(array_unique($found));
    }

    /**
     * What the text most likely means: that very name, else it in another case, else the names whose last parts it
     * is, else all that contain it.
     *
     * @param list<string> $names
     * @return list<string>
     */
    public static function meantBy(string $text, array $names): array
    {
        if (in_array($text, $names, true)) {
            return [$text];
        }
        $text = ltrim($text, '\\');
        $found = self::containing($text, $names);
        $quoted = preg_quote($text, '/');
        $matching = static fn (string $pattern) => array_values(
            array_filter($found, static fn (string $name) => preg_match($pattern, $name) === 1),
        );
        return $matching("/^$quoted(\\(\\))?$/iD") ?: $matching("/(\\\\|::|\\/)$quoted$/iD") ?: $found;
    }
}
