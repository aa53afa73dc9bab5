--TEST--
CPU time leaves out waiting and never exceeds wall time
--FILE--
<?php
require __DIR__ . '/../show.inc';

function waits() { usleep(100000); }
function computes() { for ($i = 0; $i < 200000; $i++) { leaf(); } }

xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_CPU);
waits();
computes();
$edges = xprof_disable();
var_dump($edges['main()==>waits']['wt'] >= 99000, $edges['main()==>waits']['cpu'] < 20000);
var_dump($edges['main()==>computes']['cpu'] > 0);
var_dump(array_filter($edges, fn ($edge) => $edge['cpu'] > $edge['wt']));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
array(0) {
}
