<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Corrects the extension's guess at what is the user's own code, by the globs of `--own-path`.
 *
 * A glob that names only libraries adds them. One that names some of the guessed code takes the place of the guess.
 *
 * @phpstan-import-type Functions from Figures
 */
final class OwnPaths
{
    /** @var list<string> a sentence for each glob that matches nothing */
    public readonly array $notes;
    /** @var array<string> the files that match, as keys */
    private readonly array $files;

    /**
     * @param list<string> $globs
     * @param Functions $functions
     */
    public function __construct(array $globs, private readonly array $functions)
    {
        $all = array_values(array_unique(array_filter(array_column($functions, 'file'), is_string(...))));
        $files = $notes = [];
        foreach ($globs as $glob) {
            $matches = self::matching($glob, $all);
            $files += array_combine($matches, $matches);
            if ($matches === []) {
                $example = $all === [] ? 'The profile names no files.' : "Its paths look like $all[0].";
                $notes[] = "--own-path $glob matches no file of the profile. $example";
            }
        }
        [$this->files, $this->notes] = [$files, $notes];
    }

    /** @return Functions with `own` corrected */
    public function functions(): array
    {
        $functions = $this->functions;
        $kinds = [...Figures::CODE, 'view'];
        $code = array_filter($functions, static fn (array $row) => in_array($row['kind'], $kinds, true));
        $named = array_filter($code, fn (array $row) => isset($this->files[(string) $row['file']]));
        $keepsGuess = !in_array(true, array_column($named, 'own'), true);
        foreach ($code as $name => $row) {
            $functions[$name]['own'] = isset($named[$name]) || ($keepsGuess && $row['own'] === true);
        }
        return $functions;
    }

    /**
     * A profile's paths are mostly relative to a root that it does not name. So where the glob as it stands matches
     * nothing, an absolute one loses its leading folders, one by one, and a relative one may begin at any folder of an
     * absolute path.
     *
     * @param list<string> $files
     * @return list<string>
     */
    private static function matching(string $glob, array $files): array
    {
        $glob = strtr($glob, '\\', '/');
        $parts = array_diff(explode('/', $glob), ['', '.']);
        $absolute = array_filter($files, self::isAbsolute(...));
        $matches = self::beneath($parts, $files);
        if (!self::isAbsolute($glob)) {
            return $matches ?: self::beneath(['*', ...$parts], $absolute);
        }
        while ($matches === [] && array_shift($parts) !== null && trim(implode('', $parts), '*') !== '') {
            $matches = self::beneath($parts, array_diff($files, $absolute));
        }
        return $matches;
    }

    private static function isAbsolute(string $path): bool
    {
        return preg_match('~^(\w+:)?[/\\\\]~', $path) === 1;
    }

    /**
     * @param array<string> $parts of a glob, in which `*` also matches slashes
     * @param array<string> $files
     * @return list<string> those that match it, or lie in a folder that does
     */
    private static function beneath(array $parts, array $files): array
    {
        $pattern = strtr(preg_quote(implode('/', $parts), '~'), ['\*\*/' => '(.*/)?', '\*' => '.*', '\?' => '.']);
        $matches = static fn (string $file) => preg_match("~^/*$pattern(/|$)~sD", '/' . strtr($file, '\\', '/')) === 1;
        return array_values(array_filter($files, $matches));
    }
}
