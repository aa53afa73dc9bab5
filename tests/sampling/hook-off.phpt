--TEST--
Sampling needs no hook
--INI--
xprof.hook=off
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

start_sampling();
spin(30);
show_stacks(xprof_stop(), 'spin');
?>
--EXPECT--
main() > spin
