<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Choices;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Text\Spelling;
use Xprof\Cli\UsageError;

/** The value of `--flags`. */
final class Flags
{
    public static function option(): Option
    {
        $help = 'what to record: ' . Choices::listed('flags') . ', or none. With + or - before each name, '
            . 'it changes the default, which is xprof.flags';
        return new Option('flags', $help, 'LIST');
    }

    /**
     * @param string $list names; if the first has + or - before it, they change the defaults
     * @return string a checked value for xprof.flags
     */
    public static function resolve(string $list, string $defaults): string
    {
        $names = Choices::of('flags');
        $wanted = $unwanted = [];
        foreach (self::split($list) as $word) {
            $name = ltrim($word, '+-');
            if (!in_array($name, $names, true) && $word !== 'none') {
                $hint = Spelling::hint($name, $names);
                throw new UsageError("there is no flag '$name'$hint: use " . implode(', ', $names) . ' or none');
            }
            if ($word[0] === '-') {
                $unwanted[] = $name;
            } else {
                $wanted[] = $name;
            }
        }
        $conflict = xprof_check_flags(implode(',', $wanted));
        if ($conflict !== null) {
            throw new UsageError("--flags $conflict");
        }
        // Drop a default flag that conflicts with an added one, as memory conflicts with +sample.
        $kept = array_filter(
            preg_match('/^\s*[+-]/', $list) === 1 ? self::split($defaults) : [],
            static fn (string $name) => xprof_check_flags(implode(',', [...$wanted, $name])) === null,
        );
        return implode(',', array_diff(array_intersect($names, [...$kept, ...$wanted]), $unwanted));
    }

    /** @return list<non-empty-string> */
    private static function split(string $list): array
    {
        return preg_split('/[\s,]+/', strtolower($list), -1, PREG_SPLIT_NO_EMPTY) ?: [];
    }
}
