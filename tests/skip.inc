<?php

function skip_if(bool $condition, string $reason): void
{
    if ($condition) {
        die("skip $reason");
    }
}

/** A row of xprof's section in phpinfo(). */
function xprof_info(string $row): string
{
    ob_start();
    (new ReflectionExtension('xprof'))->info();
    preg_match("/^$row => (.*)$/m", ob_get_clean(), $match);
    return $match[1];
}

function skip_without_zend_heap(): void
{
    skip_if(getenv('USE_ZEND_ALLOC') === '0', 'memory figures need the Zend allocator');
}

/** For tests that only wait for child processes, which valgrind does not follow, or that are too long for it. */
function skip_under_valgrind(): void
{
    skip_if(getenv('USE_ZEND_ALLOC') === '0', 'not under valgrind');
}

function skip_without_opcache(): void
{
    skip_if(!extension_loaded('Zend OPcache'), 'needs opcache');
}

/** The forced proxy hook cannot see into JIT-compiled code, and warns of that. */
function skip_if_hot_calls_are_missed(): void
{
    $jit = function_exists('opcache_get_status') && (opcache_get_status(false)['jit']['enabled'] ?? false);
    skip_if($jit && xprof_info('Hook') === 'proxy', 'the proxy hook is blind to the JIT');
}

function skip_unless_pinning_shows(): void
{
    skip_if(PHP_OS !== 'Linux' || (int) shell_exec('nproc') < 2, 'needs Linux and two CPUs');
    skip_if_hot_calls_are_missed();
}
