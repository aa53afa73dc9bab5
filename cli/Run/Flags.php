<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Input\Spelling;
use Xprof\Cli\UsageError;

/** The value of `--flags`. */
final class Flags
{
    /** The XPROF_FLAGS_* constants, in lower case. The help lists them without the extension. */
    public const NAMES = ['no_builtins', 'cpu', 'memory', 'stacks', 'alloc', 'heap', 'gc', 'io', 'sample'];

    /**
     * @param string $list names; if the first has + or - before it, they change the defaults
     * @return string a checked value for xprof.flags
     */
    public static function resolve(string $list, string $defaults): string
    {
        $wanted = $unwanted = [];
        foreach (self::split($list) as $word) {
            $name = ltrim($word, '+-');
            if (!in_array($name, self::NAMES, true) && $word !== 'none') {
                $hint = Spelling::hint($name, self::NAMES);
                throw new UsageError("there is no flag '$name'$hint: use " . implode(', ', self::NAMES) . ' or none');
            }
            if ($word[0] === '-') {
                $unwanted[] = $name;
            } else {
                $wanted[] = $name;
            }
        }
        $conflict = self::conflict($wanted);
        if ($conflict !== null) {
            throw new UsageError("--flags $conflict");
        }
        // A default gives way to what was asked for, as memory does to +sample.
        $kept = array_filter(
            preg_match('/^\s*[+-]/', $list) === 1 ? self::split($defaults) : [],
            static fn (string $name) => self::conflict([...$wanted, $name]) === null,
        );
        return implode(',', array_diff(array_intersect(self::NAMES, [...$kept, ...$wanted]), $unwanted));
    }

    /** @return list<non-empty-string> */
    private static function split(string $list): array
    {
        return preg_split('/[\s,]+/', strtolower($list), -1, PREG_SPLIT_NO_EMPTY) ?: [];
    }

    /**
     * Why these flags do not go together, if so. The extension is the one judge of that.
     *
     * @param array<string> $names
     */
    private static function conflict(array $names): ?string
    {
        $flags = 0;
        foreach (array_intersect(self::NAMES, $names) as $name) {
            $flags |= constant('XPROF_FLAGS_' . strtoupper($name));
        }
        try {
            xprof_enable($flags);
            xprof_stop();
        } catch (\ValueError $error) {
            return strtolower(str_replace('XPROF_FLAGS_', '', UsageError::ofValueError($error)->getMessage()));
        } catch (\Xprof\Exception) {
            // This PHP cannot trace; the script's, with its own -d settings, may.
        }
        return null;
    }
}
