--TEST--
The mask comes back at the end of a request that never disabled
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
?>
--INI--
xprof.pin_cpu=1
--FILE--
<?php
function allowed(): string {
    return explode("\n", strstr(file_get_contents('/proc/thread-self/status'), 'Cpus_allowed_list'))[0];
}

// A stream is closed after every extension has shut down.
class Late
{
    public $context;
    public function stream_open() { return true; }
    public function stream_close() { var_dump(allowed() === ORIGINAL); }
}
define('ORIGINAL', allowed());
stream_wrapper_register('late', Late::class);
Holder::$stream = fopen('late://', 'r');
class Holder { public static $stream; }

xprof_enable();
var_dump(allowed() === ORIGINAL);
?>
--EXPECT--
bool(false)
bool(true)
