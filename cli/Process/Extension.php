<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Installation;

/** Gets the extension into this process, and keeps it from profiling this process. */
final class Extension
{
    /** Set with `-d` on a restart. Unlike an environment variable, it does not reach the programs a script starts. */
    private const RESTARTED_WITH = 'xprof_cli.extension';

    /**
     * Runs this command again in a PHP that loads the extension, since dl() takes no path.
     *
     * @return ?int null if it is loaded already; else the exit status, unless the process could be replaced
     */
    public static function restartIfMissing(): ?int
    {
        if (extension_loaded('xprof')) {
            return null;
        }
        $tried = self::restartedWith();
        if ($tried !== null) {
            throw new Failure('PHP ' . PHP_VERSION . " cannot load $tried; build it again, with this PHP's phpize");
        }
        $file = Installation::extensionFile() ?? throw new Failure(
            'the xprof extension is neither built nor installed; run `./dev build` in its checkout, '
            . 'or name its file in XPROF_EXTENSION',
        );
        $settings = ['extension' => $file, self::RESTARTED_WITH => $file];
        return Child::replaceSelf([...Php::command($settings), ...Arguments::ofProcess()]);
    }

    /** The file that xprof itself told PHP to load, if it had to. */
    public static function restartedWith(): ?string
    {
        $file = get_cfg_var(self::RESTARTED_WITH);
        return is_string($file) ? $file : null;
    }

    /** The file that this process has loaded; null if the extension is compiled into PHP. */
    public static function loadedFile(): ?string
    {
        $maps = @file_get_contents('/proc/self/maps');
        if ($maps === false) {
            return self::restartedWith() ?? Installation::extensionFile();
        }
        return preg_match('~ (/(.*/)?xprof[^/]*\.so)$~m', $maps, $file) === 1 ? $file[1] : self::restartedWith();
    }

    /**
     * The file that this PHP command must be told to load in order to have the extension as this process has.
     *
     * @param non-empty-list<string> $php
     */
    public static function fileForChild(array $php): ?string
    {
        if (!extension_loaded('xprof')) {
            return null;
        }
        $probe = [...$php, '--ri', 'xprof'];
        return self::restartedWith() ?? (Child::succeeds($probe) ? null : Installation::extensionFile());
    }

    /** XPROF=1, xprof.auto_start or a prepended file may have started a profile of the command itself. */
    public static function discardOwnProfile(): void
    {
        ini_set('xprof.counters_days', '0');
        if (extension_loaded('xprof') && !xprof_auto_discard()) {
            xprof_stop();
        }
    }
}
