<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Profile;

/**
 * Tells which names are one function in different builds of a program.
 *
 * Names are never made up: a function takes the name that it has in another build, so files of any age need no change.
 */
final class Builds
{
    /** Parts of names and paths that a build changes, and that tell no two of its functions apart. */
    private const STAMPS = [
        '~(^|(?<= )|cache[\\\\/]\w+[\\\\/])Container(?![A-Z][a-z]{6})\w{7}(?=[\\\\/])~' => '$1Container*',
        '~(?<=Ghost|Proxy)_?[\dA-Fa-f][\da-f]{6}\b~' => '*',
        '~(?<=Container\*[\\\\/])(\w+_)[\da-f]{7}\b~' => '$1*',
        '~\b(Composer(?:Autoloader|Static)Init|composerRequire)\w+~' => '$1*',
        '~\b(releases?[\\\\/])[^\\\\/]*\d[^\\\\/]*(?=[\\\\/])~' => '$1*',
    ];
    /** The hash of a compiled template: in Twig's class, and in the name of a file, with Twig's folder for it. */
    private const TEMPLATE = '~(?<=__TwigTemplate_)[\da-f]{32,}(?:___\d+)?'
        . '|\b(?:[\da-f]{2}[\\\\/])?[\da-f]{32,}(?=\.php)~';
    private const BLADE_FILE = '~^run_init::.*\w{3}[\\\\/][\da-f]{32,}\.php$~D';
    /** That of a closure, an anonymous class or an eval(). */
    private const LINE = '~(?<=[^:]):\d+(?=\}|::|$| )~';
    /** With more candidates than this for one name, pairing them would take too long. */
    private const MOST_PAIRS = 250_000;
    private const LEAST_LIKENESS = 0.5;

    /** The text without all that another build may change. Several functions of one build can share it. */
    public static function pattern(string $text): string
    {
        return (string) preg_replace([self::TEMPLATE, self::LINE], ['*', ':*'], self::withoutStamps($text));
    }

    /** The sum, with one name for a function of several builds. */
    public static function unify(Profile $sum): Profile
    {
        return self::rename($sum, self::within($sum));
    }

    /** @return array<string> for a sum of several builds: by each name, an earlier one for the same function */
    private static function within(Profile $sum): array
    {
        $first = $names = [];
        foreach ($sum->meta()['runs'] > 1 ? self::keys($sum) : [] as $name => $key) {
            $names[$name] = $first[$key] ??= "$name";
        }
        $names = array_filter($names, static fn ($to, $name) => $to !== "$name", ARRAY_FILTER_USE_BOTH);
        // If one calls the other, they are of the same build.
        foreach ($names === [] ? [] : $sum->calls() as ['caller' => $caller, 'callee' => $callee]) {
            if ($caller !== $callee && ($names[$caller] ?? $caller) === ($names[$callee] ?? $callee)) {
                $names = array_diff($names, [$names[$caller] ?? $caller]);
            }
        }
        return $names;
    }

    /** @return array{array<string>, array<string>} for each side, the names to change so that the sides compare */
    public static function between(Profile $before, Profile $after): array
    {
        [$was, $now] = [self::within($before), self::within($after)];
        $later = self::successors(self::rename($before, $was), self::rename($after, $now));
        return [array_map(static fn (string $name) => $later[$name] ?? $name, $was) + $later, $now];
    }

    /** @param array<string> $names as between() gives them */
    public static function rename(Profile $profile, array $names): Profile
    {
        return $names === [] ? $profile : $profile->withNames($names);
    }

    /** @return array<string> by a name in the earlier profile, that of the same function in the later one */
    private static function successors(Profile $before, Profile $after): array
    {
        $keys = [self::keys($before), self::keys($after)];
        $bySide = [[], []];
        foreach ($keys as $side => $ofSide) {
            asort($ofSide, SORT_NATURAL);
            // Templates that no frame names stay in the order in which they ran.
            $unnamed = array_intersect_key($keys[$side], preg_grep(self::TEMPLATE, $keys[$side]) ?: []);
            foreach ($unnamed + $ofSide as $name => $key) {
                $bySide[$side][self::pattern($key)][] = "$name";
            }
        }
        $groups = [];
        foreach (array_intersect_key($bySide[0], $bySide[1]) as $pattern => $old) {
            array_push($groups, ...$old === $bySide[1][$pattern] ? [] : [[$old, $bySide[1][$pattern]]]);
        }
        $neighbours = $groups === [] ? [[], []] : [self::neighbours($before), self::neighbours($after)];
        $names = [];
        foreach ($groups as [$old, $new]) {
            $likeness = static function (string $was, string $now) use ($keys, $neighbours, $old, $new): float {
                [$a, $b] = [$neighbours[0][$was] ?? [], $neighbours[1][$now] ?? []];
                $shared = count(array_intersect_key($a, $b)) / max(1, count($a + $b));
                $isSame = $keys[0][$was] === $keys[1][$now];
                $isLikely = $isSame || $shared >= self::LEAST_LIKENESS || ($shared > 0 && count($old) === count($new));
                return $isLikely ? $shared + ($isSame ? 0.1 : 0) : 0;
            };
            $pairs = count($old) * count($new) > self::MOST_PAIRS ? [] : self::pair($old, $new, $likeness);
            // Another closure may have moved to the line of one that is gone.
            foreach (array_intersect(array_diff($old, array_keys($pairs)), $pairs) as $name) {
                $pairs[$name] = "$name (before)";
            }
            $names += array_filter($pairs, static fn ($to, $name) => $to !== "$name", ARRAY_FILTER_USE_BOTH);
        }
        return $names;
    }

    private static function withoutStamps(string $text): string
    {
        return (string) preg_replace(array_keys(self::STAMPS), self::STAMPS, $text);
    }

    /** @return array<string> for each name that a build may change: the same in every build, but for its lines */
    private static function keys(Profile $profile): array
    {
        $all = array_map(strval(...), array_keys($profile->column(Metric::CALLS)));
        $names = array_diff_assoc($all, array_map(self::pattern(...), $all));
        $functions = $names === [] ? [] : $profile->functions();
        $templates = preg_grep(self::TEMPLATE, $names) ? self::templates($profile, $functions) : [];
        $keys = [];
        foreach ($names as $name) {
            // Plugins bring autoloaders of their own, which only their files tell apart.
            $file = str_contains($name, 'Composer') ? " {$functions[$name]['file']}" : '';
            $keys[$name] = strtr(self::withoutStamps($name . $file), $templates);
        }
        return $keys;
    }

    /**
     * Twig's frame is inside the template's method. Blade's is around its file, which is the first to run in it.
     *
     * @param array<array{file: ?string, ...}> $functions
     * @return array<string> by a template's hashes, the frame that names it
     */
    private static function templates(Profile $profile, array $functions): array
    {
        $frames = $views = $taken = $templates = [];
        foreach ($profile->calls() as ['caller' => $caller, 'callee' => $callee]) {
            if (str_starts_with($callee, 'view::') && preg_match('/^__TwigTemplate_\w+::doDisplay$/D', $caller) === 1) {
                $frames[$caller] ??= $callee;
            }
        }
        $blade = preg_grep(self::BLADE_FILE, array_combine(array_keys($functions), array_keys($functions))) ?: [];
        foreach ($blade === [] || $profile->meta()['stacks'] === 'estimated' ? [] : $profile->nodes() as $id => $node) {
            ['name' => $name, 'parent' => $parent] = $node;
            $views[$id] = $view = str_starts_with($name, 'view::') ? [$id, $name] : $views[$parent ?? 0] ?? null;
            if ($view !== null && isset($blade[$name]) && ($taken[$view[0]] ??= $parent) === $parent) {
                $frames[$name] ??= $view[1];
            }
        }
        foreach ($frames as $name => $frame) {
            preg_match_all(self::TEMPLATE, "$name {$functions[$name]['file']}", $hashes);
            $templates += array_fill_keys($hashes[0], $frame);
        }
        return $templates;
    }

    /** @return array<array<true>> the patterns of each function's callers and callees */
    private static function neighbours(Profile $profile): array
    {
        $neighbours = $patterns = [];
        foreach ($profile->calls() as ['caller' => $caller, 'callee' => $callee]) {
            $neighbours[$caller]['to ' . ($patterns[$callee] ??= self::pattern($callee))] = true;
            $neighbours[$callee]['from ' . ($patterns[$caller] ??= self::pattern($caller))] = true;
        }
        return $neighbours;
    }

    /**
     * The pairs that keep both orders and are most alike in all, as in a longest common subsequence.
     *
     * @param list<string> $old
     * @param list<string> $new
     * @param \Closure(string, string): float $likeness 0 for two that are no pair
     * @return array<string>
     */
    private static function pair(array $old, array $new, \Closure $likeness): array
    {
        $best = array_fill(0, count($old) + 1, array_fill(0, count($new) + 1, 0.0));
        foreach ($old as $i => $was) {
            foreach ($new as $j => $now) {
                $paired = $best[$i][$j] + $likeness($was, $now);
                $best[$i + 1][$j + 1] = max($best[$i][$j + 1], $best[$i + 1][$j], $paired);
            }
        }
        $pairs = [];
        for ([$i, $j] = [count($old), count($new)]; $i > 0 && $j > 0;) {
            if ($best[$i][$j] === $best[$i - 1][$j]) {
                $i--;
            } elseif ($best[$i][$j] === $best[$i][$j - 1]) {
                $j--;
            } else {
                $pairs[$old[--$i]] = $new[--$j];
            }
        }
        return $pairs;
    }
}
