--TEST--
A forked child is not pinned
--EXTENSIONS--
pcntl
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
xprof_enable();
$pid = pcntl_fork();
clearstatcache(true); // where thread-self led in the parent
$pid && pcntl_waitpid($pid, $status);
echo $pid ? 'parent ' : 'child ', allowed() === $original ? "free\n" : "pinned\n";
?>
--EXPECT--
child free
parent pinned
