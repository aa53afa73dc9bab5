--TEST--
Endless recursion ends at memory_limit, as it does without a profile, and later calls are seen
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=32M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function endless(int $n): int { return 1 + endless($n + 1); }
function report() { leaf(); $edges = xprof_disable(); echo $edges['report==>leaf']['ct'], ' ', $edges['main()==>report']['ct'], "\n"; }

register_shutdown_function('report');
xprof_enable();
endless(0);
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%A
1 1
