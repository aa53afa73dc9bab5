--TEST--
The thread is pinned while profiling, and gets its mask back
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
?>
--INI--
xprof.pin_cpu=1
--FILE--
<?php
function allowed(string $status = '/proc/thread-self/status'): string {
    preg_match('/^Cpus_allowed_list:\s*(.*)$/m', file_get_contents($status), $match);
    return $match[1];
}

$original = allowed();
foreach ([0, XPROF_FLAGS_NO_BUILTINS] as $flags) {
    xprof_enable($flags);
    $pinned = allowed();
    xprof_disable();
    var_dump(preg_match('/^\d+$/', $pinned), allowed() === $original);
}
?>
--EXPECT--
int(1)
bool(true)
int(1)
bool(true)
