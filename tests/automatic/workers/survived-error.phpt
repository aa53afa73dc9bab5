--TEST--
An uncaught exception that the server survives fails one request, and no later one
--EXTENSIONS--
ffi
--INI--
xprof.output_dir=profiles
xprof.min_duration_ms=100000
xprof.keep_failed=1
ffi.enable=1
display_errors=0
log_errors=0
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

function outcome(?string $path): string
{
    $meta = $path === null ? null : Xprof\Profile::header($path);
    return $meta ? json_encode([$meta['type'], $meta['status'], $meta['ending'], $meta['failed'], $meta['notes']]) : 'dropped';
}

enter_scratch();
// FrankenPHP's worker reports an uncaught exception in this way, as E_ERROR | E_DONT_BAIL, and goes on.
$engine = FFI::cdef('void zend_error(int type, const char *format, ...);');
foreach ([false, true, false, false] as $throws) {
    xprof_auto_start();
    $throws && $engine->zend_error(E_ERROR | 1 << 15, 'Uncaught Exception');
    @$missing++;
    unset($missing);
    echo outcome(xprof_auto_save()), "\n";
}
?>
--EXPECT--
dropped
["job",null,"exception",true,["The script ended with a fatal error."]]
dropped
dropped
