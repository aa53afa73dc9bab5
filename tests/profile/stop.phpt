--TEST--
xprof_stop() ends the profile and returns all of it, or null when none is running
--FILE--
<?php
require __DIR__ . '/build.inc';

function work() { usleep(1); }
var_dump(xprof_stop());
xprof_enable(XPROF_FLAGS_STACKS | XPROF_FLAGS_NO_BUILTINS);
work();
work();
$profile = xprof_stop();
var_dump(xprof_enabled());
stacks($profile);
['file' => $file, 'line' => $line] = $profile->functions()['work'];
var_dump(str_ends_with($file, 'stop.php'), $line);
?>
--EXPECTF--
NULL
bool(false)
main(): ct=1 wt=%d
main() > work: ct=2 wt=%d
bool(true)
int(4)
