<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** Where xprof's own files are, in a checkout or installed. bin/xprof has found cli/; the rest is beside it. */
final class Installation
{
    /** @param string $path relative to the folder that holds cli/ and viewer/ */
    public static function path(string $path): string
    {
        return dirname(__DIR__) . "/$path";
    }

    /** The extension's file: the one XPROF_EXTENSION names, else the checkout's, else the installed one. */
    public static function extensionFile(): ?string
    {
        $named = (string) getenv('XPROF_EXTENSION');
        if ($named !== '' && !is_file($named)) {
            throw new Failure("XPROF_EXTENSION names $named, which is not a file; correct it or unset it");
        }
        $file = (PHP_OS_FAMILY === 'Windows' ? 'php_xprof.' : 'xprof.') . PHP_SHLIB_SUFFIX;
        foreach ([$named, self::path("modules/$file"), ini_get('extension_dir') . "/$file"] as $candidate) {
            if (@is_file($candidate)) {
                return (string) realpath($candidate);
            }
        }
        return null;
    }
}
