--TEST--
A thread that C code starts does not inherit the pin
--EXTENSIONS--
ffi
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
skip_under_valgrind();
?>
--INI--
xprof.pin_cpu=1
ffi.enable=1
--FILE--
<?php
function allowed(string $status = '/proc/thread-self/status'): string {
    preg_match('/^Cpus_allowed_list:\s*(.*)$/m', file_get_contents($status), $match);
    return $match[1];
}

$libc = FFI::cdef('int pthread_create(unsigned long *, void *, void *, void *); void *dlsym(void *, const char *);');
$thread = $libc->new('unsigned long');
$original = allowed();

xprof_enable();
$libc->pthread_create(FFI::addr($thread), null, $libc->dlsym(null, 'pause'), null);
$masks = array_map('allowed', glob('/proc/self/task/*/status'));
echo count(array_keys($masks, $original, true)), ' of ', count($masks), " threads are free\n";
?>
--EXPECT--
1 of 2 threads are free
