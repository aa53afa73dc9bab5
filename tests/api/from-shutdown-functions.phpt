--TEST--
Enable and disable work in shutdown functions
--FILE--
<?php
require __DIR__ . '/../show.inc';

function start() { xprof_enable(XPROF_FLAGS_NO_BUILTINS); }
function work() { leaf(); }
function stop() { show(xprof_disable()); }

array_map('register_shutdown_function', ['start', 'work', 'stop']);
?>
--EXPECT--
main() 1
main()==>stop 1
main()==>work 1
work==>leaf 1
