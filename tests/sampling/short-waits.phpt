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

function waits() { usleep(1000); }

// Sharing out each interval's CPU time would give the waits half of theirs.
var_dump(eventually(function () {
    start_sampling(XPROF_FLAGS_CPU, 5000);
    for ($i = 0; $i < 150; $i++) { spin(1); waits(); }
    $wait = xprof_disable()['waits==>usleep'];
    return $wait['cpu'] * 5 < $wait['wt'];
}));
?>
--EXPECT--
bool(true)
