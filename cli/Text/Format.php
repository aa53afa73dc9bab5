<?php

declare(strict_types=1);

namespace Xprof\Cli\Text;

/** Figures for people: counts exactly, times and sizes to three digits. */
final class Format
{
    public static function of(Unit $unit, int|float $value): string
    {
        return match ($unit) {
            Unit::Count => self::count($value),
            Unit::Microseconds => self::time($value),
            Unit::Bytes => self::bytes($value),
        };
    }

    public static function signed(Unit $unit, int|float $value): string
    {
        return ($value > 0 ? '+' : '') . self::of($unit, $value);
    }

    /** A count per run may be a fraction, which is never rounded away to 0. */
    public static function count(int|float $count): string
    {
        if (abs($count) >= 1000 || $count == (int) $count) {
            return number_format($count);
        }
        return number_format($count, max(2, (int) ceil(-log10(abs($count)))));
    }

    /** `1 run`, `2 runs`. */
    public static function counted(int $count, string $noun): string
    {
        return self::count($count) . " $noun" . ($count === 1 ? '' : 's');
    }

    /**
     * What a profile is the sum of: `12 runs`, or with weights `4,800 requests, from 12 profiles`.
     *
     * @param array{runs: int, profiles?: int, ...} $meta
     */
    public static function runs(array $meta): string
    {
        return isset($meta['profiles'])
            ? self::counted($meta['runs'], 'request') . ', from ' . self::counted($meta['profiles'], 'profile')
            : self::counted($meta['runs'], 'run');
    }

    /** @param array<string> $labels */
    public static function labels(array $labels): string
    {
        return implode(', ', array_map(static fn (int|string $key) => "$key=$labels[$key]", array_keys($labels)));
    }

    /**
     * `a, b and 3 more`.
     *
     * @param list<string> $items
     */
    public static function some(array $items, int $most): string
    {
        $rest = count($items) - $most;
        return implode(', ', array_slice($items, 0, $most)) . ($rest > 0 ? ' and ' . self::count($rest) . ' more' : '');
    }

    /** `file:line`, or as much of it as is known. */
    public static function place(?string $file, ?int $line): ?string
    {
        return $file !== null && $line > 0 ? "$file:$line" : $file;
    }

    public static function time(int|float $us): string
    {
        return self::scaled($us, 1000, ['µs', 'ms', 's']);
    }

    /** Roughly, in the largest unit of which it has two. */
    public static function age(int|float $us): string
    {
        foreach (['d' => 8.64e10, 'h' => 3.6e9, 'min' => 6e7] as $unit => $length) {
            if ($us >= 2 * $length) {
                return number_format($us / $length) . " $unit";
            }
        }
        return self::time($us);
    }

    public static function bytes(int|float $bytes): string
    {
        return self::scaled($bytes, 1024, ['B', 'KiB', 'MiB', 'GiB', 'TiB']);
    }

    /** Empty where there is no whole to be a share of. */
    public static function share(int|float $part, int|float $whole): string
    {
        if ($whole <= 0) {
            return '';
        }
        $percent = 100 * $part / $whole;
        return number_format($percent, abs($percent) >= 99.95 ? 0 : 1) . '%';
    }

    /** @param non-empty-list<string> $names */
    private static function scaled(int|float $value, int $step, array $names): string
    {
        for ($index = 0; abs($value) >= 999.5 && isset($names[$index + 1]); $index++) {
            $value /= $step;
        }
        $isWhole = $index === 0 && round($value, 3) === round($value);
        $decimals = $isWhole || abs($value) >= 99.95 ? 0 : (abs($value) >= 9.995 ? 1 : 2);
        return number_format($value, $decimals) . " $names[$index]";
    }
}
