--TEST--
A fiber that one profile found too deep is in view in the next
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n) { if ($n > 0) { down($n - 1); } else { Fiber::suspend(); leaf(); } }

ini_set('xprof.max_depth', '2');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fiber = new Fiber('down');
$fiber->start(5);
xprof_disable();
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fiber->resume();
show(xprof_disable());
?>
--EXPECT--
down==>leaf 1
main() 1
main()==>down 1
