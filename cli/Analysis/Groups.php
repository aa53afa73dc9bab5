<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Cost by package, by file or by kind. */
final class Groups
{
    public const KEYS = ['package', 'file', 'kind'];

    /** @param array<array<string, int|float>> $rows by name, with the figures of Profile::functions() */
    private function __construct(public readonly string $by, public readonly array $rows)
    {
    }

    /**
     * With only the user's own code, a statement or a hook counts for the package or file that ran it.
     *
     * @param string $by one of KEYS
     * @param ?list<string> $among the functions to count; all if null
     */
    public static function of(Figures $figures, string $by, ?array $among = null): self
    {
        $names = $among ?? $figures->names();
        $profile = $figures->calls;
        if ($figures->isOwnOnly() && $by !== 'kind') {
            $names = array_filter($names, $figures->isOwn(...));
            $profile = $figures->profile->withOnly(array_values(array_filter($figures->names(), $figures->isOwn(...))));
        }
        $groups = array_map(static fn (string $name) => self::nameFor($figures, $name, $by), $names);
        return new self($by, $profile->groups(array_combine($names, $groups), precise: true));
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

    /** @return array<array<string, int|float>> the rows by this key, largest first */
    public function ranked(string $key): array
    {
        $rows = $this->rows;
        uasort($rows, static fn (array $a, array $b) => $b[$key] <=> $a[$key]);
        return $rows;
    }
}
