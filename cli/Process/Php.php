<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

use Xprof\Cli\Input\Arguments;

/** This PHP's settings, and the command line for another one like it. */
final class Php
{
    /**
     * The binary, the options it was started with, and then these. That PHP has the extension if this one has.
     *
     * @param array<string, string> $settings which override the options
     * @param list<string> $options
     * @return non-empty-list<string>
     */
    public static function command(array $settings, array $options = []): array
    {
        $command = [PHP_BINARY, ...self::ownOptions() ?? self::likelyOptions(), ...$options];
        foreach (self::iniLines($settings) as $line) {
            array_push($command, '-d', $line);
        }
        return $command;
    }

    /**
     * @param array<string, string> $settings
     * @return list<string> for php.ini, or for `-d`
     */
    public static function iniLines(array $settings): array
    {
        return array_map(static fn (string $name) => "$name=" . self::quote($settings[$name]), array_keys($settings));
    }

    public static function isOn(string $setting): bool
    {
        return in_array(strtolower((string) ini_get($setting)), ['1', 'on', 'yes', 'true'], true);
    }

    /** `-d` is read as a line of php.ini, in which `;`, `~`, `(`, `${…}` and constants' names all have a meaning. */
    private static function quote(string $value): string
    {
        return '"' . addcslashes($value, '"\\$') . '"';
    }

    /** @return ?list<string> the words between the binary and the script, where the system tells */
    private static function ownOptions(): ?array
    {
        $words = explode("\0", substr((string) @file_get_contents('/proc/self/cmdline'), 0, -1));
        $own = Arguments::ofProcess();
        if (count($words) <= count($own) || array_slice($words, -count($own)) !== $own) {
            return null;
        }
        return array_values(array_diff(array_slice($words, 1, -count($own)), ['-f']));
    }

    /** @return list<string> */
    private static function likelyOptions(): array
    {
        $ini = php_ini_loaded_file();
        $options = $ini !== false ? ['-c', $ini] : (php_ini_scanned_files() === false ? ['-n'] : []);
        $file = Extension::fileForChild([PHP_BINARY, ...$options]);
        return $file === null ? $options : [...$options, '-d', 'extension=' . self::quote($file)];
    }
}
