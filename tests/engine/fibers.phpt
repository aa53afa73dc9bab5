--TEST--
A fiber runs under whoever resumed it, and is not charged while suspended
--FILE--
<?php
require __DIR__ . '/../show.inc';

function step() { Fiber::suspend(); leaf(); }
function task() { step(); leaf(); }
function begin(Fiber $fiber) { $fiber->start(); }
function finish(Fiber $fiber) { $fiber->resume(); }

[$a, $b] = [new Fiber('task'), new Fiber('task')];
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
begin($a);
begin($b);
usleep(20000);
finish($a);
finish($b);
$edges = xprof_disable();
show($edges);
var_dump($edges['main()']['wt'] - $edges['task==>step']['wt'] >= 19900);
?>
--EXPECT--
begin==>task 2
finish==>task 2
main() 1
main()==>begin 2
main()==>finish 2
step==>leaf 2
task==>leaf 2
task==>step 2
bool(true)
