--TEST--
A second enable changes nothing, and recursion is named by depth
--FILE--
<?php
require __DIR__ . '/../show.inc';

function visit() { static $n = 0; if (++$n < 2) { visit(); } }
function step() { visit(); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
xprof_enable(XPROF_FLAGS_MEMORY | XPROF_FLAGS_CPU);
for ($i = 0; $i < 50; $i++) { step(); }
visit();
$edges = xprof_disable();
show($edges);
echo implode(',', array_keys($edges['main()'])), "\n";

xprof_enable(XPROF_FLAGS_MEMORY | XPROF_FLAGS_CPU);
echo implode(',', array_keys(xprof_disable()['main()'])), "\n";
?>
--EXPECT--
main() 1
main()==>step 50
main()==>visit 1
step==>visit 50
visit==>visit@1 1
ct,wt
ct,wt,cpu,mu,pmu
