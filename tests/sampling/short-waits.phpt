--TEST--
Waits shorter than the interval get no CPU time from the code around them
--CONFLICTS--
# Other tests would make the timer late.
all
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function waits() { usleep(3000); }

// Sharing out the CPU time since the last sample would give each wait half of its time.
for ($shares = []; count($shares) < 41 && cpu_us() < 10000000;) {
    start_sampling(XPROF_FLAGS_CPU, 8000);
    spin(3);
    waits();
    $wait = xprof_disable()['waits==>usleep'] ?? null;
    $wait && $shares[] = $wait['cpu'] / $wait['wt'];
}
var_dump(median($shares) < 0.2 ?: $shares);
?>
--EXPECT--
bool(true)
