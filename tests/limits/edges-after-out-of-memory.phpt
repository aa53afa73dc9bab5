--TEST--
A large profile is handed over after the memory limit was hit
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=16M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function leak() { for ($i = 0; $i < 1000000; $i++) { $GLOBALS['kept'][$i >> 8][] = str_repeat('x', 100 + $i % 2); } }
function down(int $n) { if ($n > 0) { down($n - 1); } }
function report() { var_dump(count(xprof_disable()) > 5000); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
down(5000);
leak();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
bool(true)
