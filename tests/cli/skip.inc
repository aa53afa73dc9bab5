<?php

require_once dirname(__DIR__) . '/skip.inc';

skip_under_valgrind();
skip_if(getenv('ZEND_DONT_UNLOAD_MODULES') !== false, 'not under valgrind');
skip_if(PHP_OS_FAMILY === 'Windows', 'not on Windows');

function skip_without_signals(): void
{
    skip_if(!extension_loaded('pcntl') || !extension_loaded('posix'), 'needs pcntl and posix');
}
