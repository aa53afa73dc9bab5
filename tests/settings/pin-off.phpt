--TEST--
With xprof.pin_cpu=0 the mask is left alone
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
?>
--INI--
xprof.pin_cpu=0
--FILE--
<?php
function allowed(string $status = '/proc/thread-self/status'): string {
    preg_match('/^Cpus_allowed_list:\s*(.*)$/m', file_get_contents($status), $match);
    return $match[1];
}

$original = allowed();
xprof_enable();
var_dump(allowed() === $original);
?>
--EXPECT--
bool(true)
