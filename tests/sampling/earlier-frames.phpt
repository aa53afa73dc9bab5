--TEST--
Frames that were open at the start belong to main(), until they return
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function work(bool $start) { $start && start_sampling(); spin(30); }
function boot() { work(true); }

boot();
work(false);
show_stacks(xprof_stop(), 'spin');
?>
--EXPECT--
main() > spin
main() > work > spin
