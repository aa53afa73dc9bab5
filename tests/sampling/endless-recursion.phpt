--TEST--
An endless recursion reaches memory_limit while it is sampled
--INI--
memory_limit=64M
--ENV--
USE_TRACKED_ALLOC=1
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
function descend($n) { return descend($n + 1) + 1; }

xprof_enable(XPROF_FLAGS_SAMPLE | XPROF_FLAGS_CPU, ['interval_us' => 100]);
descend(0);
?>
--EXPECTF--
Fatal error: Allowed memory size of 67108864 bytes exhausted%A
