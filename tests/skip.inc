<?php

function skip_if(bool $condition, string $reason): void
{
    if ($condition) {
        die("skip $reason");
    }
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

function skip_unless_pinning_shows(): void
{
    skip_if(PHP_OS !== 'Linux' || (int) shell_exec('nproc') < 2, 'needs Linux and two CPUs');
}
