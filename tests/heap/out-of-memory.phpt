--TEST--
After memory_limit, the profile blames the holder and not the last allocation
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=16M
--FILE--
<?php
function hog(array &$all, int $i) { $all[$i >> 6][] = str_repeat('x', 10000 + $i % 2); }
function innocent(int $i) { return strlen(str_repeat('y', 1000000 + $i)); }
function work() { for ($all = [], $i = 0; true; $i++) { hog($all, $i); $i % 50 || innocent($i); } }
function report() {
    $functions = xprof_stop()->functions();
    uasort($functions, fn ($a, $b) => $b['self_at_peak'] <=> $a['self_at_peak']);
    echo array_key_first($functions), "\n";
    var_dump($functions['hog']['live'] > 10000000);
}

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_HEAP | XPROF_FLAGS_NO_BUILTINS);
work();
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted%A
hog
bool(true)
