--TEST--
Flags that cannot be sampled, and bad intervals, are named
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

$attempts = [[XPROF_FLAGS_MEMORY, 1000], [XPROF_FLAGS_ALLOC, 1000], [XPROF_FLAGS_HEAP, 1000], [0, 0], [0, '1']];
foreach ($attempts as [$flags, $interval]) {
    try {
        xprof_enable(XPROF_FLAGS_SAMPLE | $flags, ['interval_us' => $interval]);
    } catch (Error $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}
var_dump(xprof_enabled());
?>
--EXPECT--
ValueError: xprof_enable(): Argument #1 ($flags) cannot have XPROF_FLAGS_MEMORY with XPROF_FLAGS_SAMPLE
ValueError: xprof_enable(): Argument #1 ($flags) cannot have XPROF_FLAGS_ALLOC with XPROF_FLAGS_SAMPLE
ValueError: xprof_enable(): Argument #1 ($flags) cannot have XPROF_FLAGS_HEAP with XPROF_FLAGS_SAMPLE
ValueError: xprof_enable(): Argument #2 ($options) option "interval_us" must be a whole number from 100 to 1000000000
TypeError: xprof_enable(): Argument #2 ($options) option "interval_us" must be of type int, string given
bool(false)
