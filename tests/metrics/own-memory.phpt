--TEST--
The profiler's bookkeeping is not charged to the program
--FILE--
<?php
require __DIR__ . '/../show.inc';

$names = [];
for ($i = 0; $i < 500; $i++) { eval("function f$i() { leaf(); }"); $names[] = "f$i"; }
function call_all(array $names) { foreach ($names as $name) { $name(); } }

xprof_enable();
call_all($names);
xprof_disable();
xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_MEMORY);
call_all($names);
echo xprof_disable()['main()==>call_all']['mu'], "\n";
?>
--EXPECT--
0
