--TEST--
After death at memory_limit, run leads with who held the memory, or says how to find out
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$example = dirname(XPROF, 2) . '/examples/out-of-memory.php';
$process = xprof('run', '--flags', 'heap', '-o', 'p.xprof', $example);
preg_match('/^Note: .*\n\n(.*):.*\n.*\n.*%  (.*)/m', $process->err, $lead);
echo "$process->status; $lead[1]: $lead[2]\n";
echo strstr(xprof('run', '-o', 'p.xprof', $example)->err, 'To see');
?>
--EXPECT--
255; Who held the memory at its peak: Export\AuditLog::record
To see who held the memory, run it again with --flags heap.
To see which variable kept it, add the flag holders.
