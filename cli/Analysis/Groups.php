<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Cost by package, by file or by kind. */
final class Groups
{
    public const KEYS = ['package', 'file', 'kind'];

    /**
     * With only the user's own code, a statement or a hook counts for the package or file that ran it.
     *
     * @param string $by one of KEYS
     * @param ?list<string> $among the functions to count; all if null
     * @return array<array<string, int|float>> by name, with the figures of Profile::functions()
     */
    public static function of(Figures $figures, string $by, ?array $among = null): array
    {
        $names = $among ?? $figures->names();
        $profile = $figures->calls;
        if ($figures->isOwnOnly() && $by !== 'kind') {
            $names = array_filter($names, $figures->isOwn(...));
            $profile = $figures->profile->withOnly(array_values(array_filter($figures->names(), $figures->isOwn(...))));
        }
        $groups = array_map(static fn (string $name) => self::nameFor($figures, $name, $by), $names);
        return $profile->groups(array_combine($names, $groups), precise: true);
    }

    /** The group that a function is in. */
    public static function nameFor(Figures $figures, string $function, string $by): string
    {
        return match ($by) {
            'package' => $figures->package($function) ?? '(unknown)',
            'file' => $figures->file($function) ?? ($figures->kind($function) === 'view' ? $function : '(no file)'),
            default => (string) $figures->kind($function),
        };
    }

    /**
     * @param ?list<string> $among
     * @return array<array<string, int|float>> as of(), by this key, largest first
     */
    public static function ranked(Figures $figures, string $by, string $key, ?array $among = null): array
    {
        $rows = self::of($figures, $by, $among);
        uasort($rows, static fn (array $a, array $b) => $b[$key] <=> $a[$key]);
        return $rows;
    }
}
