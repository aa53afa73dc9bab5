--TEST--
A fiber may start before a profile and outlive it; each resume counts for its function
--FILE--
<?php
require __DIR__ . '/../show.inc';

function step() { Fiber::suspend(); leaf(); }
function task() { for ($i = 0; $i < 5; $i++) { step(); } echo "finished\n"; }
function resume(Fiber $fiber) { $fiber->resume(); }

$fiber = new Fiber('task');
$fiber->start();
for ($round = 0; $round < 2; $round++) {
    xprof_enable(XPROF_FLAGS_NO_BUILTINS);
    resume($fiber);
    resume($fiber);
    show(xprof_disable());
}
resume($fiber);
?>
--EXPECT--
main() 1
main()==>resume 2
resume==>task 2
step==>leaf 1
task==>leaf 1
task==>step 2
main() 1
main()==>resume 2
resume==>task 2
step==>leaf 1
task==>leaf 1
task==>step 2
finished
