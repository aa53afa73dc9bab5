--TEST--
Waits shorter than the interval get no CPU time from the code around them
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function waits() { usleep(1000); }

start_sampling(XPROF_FLAGS_CPU | XPROF_FLAGS_NO_BUILTINS, 5000);
for ($i = 0; $i < 200; $i++) { spin(1); waits(); }
$edges = xprof_disable();
var_dump($edges['main()==>waits']['cpu'] * 4 < $edges['main()==>waits']['wt'], isset($edges['waits==>usleep']));
?>
--EXPECT--
bool(true)
bool(false)
