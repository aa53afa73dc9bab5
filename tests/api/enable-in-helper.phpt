--TEST--
main() spans the profile when the function that enabled it returns
--FILE--
<?php
require __DIR__ . '/../show.inc';

function start() { xprof_enable(XPROF_FLAGS_NO_BUILTINS); leaf(); }
function boot() { start(); }
function work() { usleep(20000); leaf(); }
function stop() { return xprof_disable(); }

boot();
work();
$edges = stop();
show($edges);
var_dump($edges['main()']['wt'] >= 20000);
?>
--EXPECT--
main() 1
main()==>leaf 1
main()==>stop 1
main()==>work 1
work==>leaf 1
bool(true)
