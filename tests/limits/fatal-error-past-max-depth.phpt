--TEST--
After a fatal error far past xprof.max_depth, later calls are seen
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=32M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n): int { return $n ? 1 + down($n - 1) : strlen(str_repeat('x', (64 << 20) + $n)); }
function report() { leaf(); $edges = xprof_disable(); echo $edges['report==>leaf']['ct'], ' ', $edges['main()==>report']['ct'], "\n"; }

register_shutdown_function('report');
xprof_enable();
down(100000);
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%A
1 1
