<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Input\Spelling;
use Xprof\Cli\UsageError;

/** The value of `--flags`. */
final class Flags
{
    /** Each is the bit after the one before, as in XPROF_FLAGS_*. */
    public const NAMES = ['no_builtins', 'cpu', 'memory', 'stacks', 'alloc', 'heap', 'gc', 'io', 'sample'];

    public static function bit(string $name): int
    {
        return (int) array_sum(array_map(static fn (int $index) => 1 << $index, array_keys(self::NAMES, $name, true)));
    }

    /**
     * @param string $list names; if the first has + or - before it, they change the defaults
     * @return string a checked value for xprof.flags
     */
    public static function resolve(string $list, string $defaults): string
    {
        $words = self::split($list);
        $names = preg_match('/^\s*[+-]/', $list) === 1 ? self::split($defaults) : [];
        foreach ($words as $word) {
            $name = ltrim($word, '+-');
            if (!in_array($name, self::NAMES, true) && $word !== 'none') {
                $hint = Spelling::hint($name, self::NAMES);
                throw new UsageError("there is no flag '$name'$hint: use " . implode(', ', self::NAMES) . ' or none');
            }
            $names = $word[0] === '-' ? array_diff($names, [$name]) : [...$names, $name];
        }
        $names = array_intersect(self::NAMES, $names);
        self::checkTogether(array_sum(array_map(self::bit(...), $names)), $list);
        return implode(',', $names);
    }

    /** @return list<non-empty-string> */
    private static function split(string $list): array
    {
        return preg_split('/[\s,]+/', strtolower($list), -1, PREG_SPLIT_NO_EMPTY) ?: [];
    }

    /** The extension is the one judge of which flags go together. */
    private static function checkTogether(int $flags, string $list): void
    {
        try {
            xprof_enable($flags);
            xprof_disable();
        } catch (\ValueError $error) {
            throw new UsageError("--flags $list: " . UsageError::ofValueError($error)->getMessage());
        } catch (\Xprof\Exception) {
            // This PHP cannot trace; the script's, with its own -d settings, may.
        }
    }
}
