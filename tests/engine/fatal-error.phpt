--TEST--
Frames that a fatal error cut short are closed before shutdown functions run
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=16M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function hog() { $all = []; while (count($all) < 1000) { $all[] = str_repeat('x', 100000 + count($all)); } }
function work() { hog(); }
function report() { leaf(); show(xprof_disable()); }

register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
work();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
main() 1
main()==>report 1
main()==>work 1
report==>leaf 1
work==>hog 1
