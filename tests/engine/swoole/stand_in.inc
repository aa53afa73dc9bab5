<?php

require_once __DIR__ . '/../../child.inc';
require_once __DIR__ . '/../../skip.inc';

function php_config(): string
{
    return dirname(PHP_BINARY) . '/' . preg_replace('/^php/', 'php-config', basename(PHP_BINARY));
}

function skip_without_stand_in(): void
{
    skip_under_valgrind();
    skip_if(PHP_ZTS || PHP_VERSION_ID < 80200, 'the stand-in needs PHP 8.2, without threads');
    skip_if(!is_executable(php_config()) || !shell_exec('command -v cc'), 'needs php-config and a compiler');
    skip_if(!shell_exec('getconf GNU_LIBC_VERSION 2>/dev/null'), 'needs glibc');
    skip_if(trim(shell_exec('uname -m')) !== php_uname('m'), 'not under emulation');
}

/** Builds stand_in.c, and returns the library's path. */
function stand_in(string $name, string $version): string
{
    $library = scratch() . "/$name.so";
    echo output_of([
        'cc', '-shared', '-fPIC', '-D_GNU_SOURCE', "-DNAME=\"$name\"", "-DVERSION=\"$version\"", '-o', $library,
        ...explode(' ', trim(output_of([php_config(), '--includes']))), __DIR__ . '/stand_in.c',
    ]);
    return $library;
}

/** Prints what the code prints under each hook and the JIT, in either load order; once, if that is the same. */
function in_every_setup(string $library, string $code): void
{
    $extensions = ["extension=$library", 'extension=' . xprof_library()];
    $jit = with_opcache('opcache.jit=tracing', 'opcache.jit_buffer_size=16M', 'opcache.jit_hot_func=1');
    foreach ([['xprof.hook=proxy'], ['xprof.hook=observer'], $jit] as $settings) {
        foreach ([$extensions, array_reverse($extensions)] as $order) {
            $outputs[] = preg_replace('~ in /\S+~', '', php([...$order, ...$settings], $code));
        }
    }
    echo implode("but also\n", array_unique($outputs));
}
