--TEST--
Recursion is numbered whether it is direct or not
--FILE--
<?php
require __DIR__ . '/../show.inc';

function ping(int $n) { if ($n > 0) { pong($n); } }
function pong(int $n) { ping($n - 1); }

xprof_enable();
ping(2);
pong(1);
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>ping 1
main()==>pong 1
ping==>pong 1
ping@1==>pong@1 1
pong==>ping 1
pong==>ping@1 1
pong@1==>ping@2 1
