--TEST--
After death at memory_limit, run leads with who held the memory, or says how to find out
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$example = dirname(XPROF, 2) . '/examples/out-of-memory.php';
$process = xprof('run', '--flags', 'heap', '-o', 'p.xprof', $example);
preg_match('/^Note: .*\n\nWhat to fix\n  1. (.*)\n +(\S+) held/m', $process->err, $lead);
preg_match('/^(Who held.*):.*\n.*\n.*%  (.*)/m', $process->err, $table);
echo "$process->status; $lead[1]: $lead[2]\n$table[1]: $table[2]\n";
echo strstr(xprof('run', '-o', 'p.xprof', $example)->err, 'To see');
?>
--EXPECTF--
255; Out of memory at out-of-memory.php:%d: Export\AuditLog::record
Who held the memory at its peak: Export\AuditLog::record
To see who held the memory, run it again with --flags heap.
To see which variable kept it, add the flag holders.
