--TEST--
Functions that already ran are still seen
--FILE--
<?php
require __DIR__ . '/../show.inc';

function work() { leaf(); }
class Job { public function run() { work(); } }

$job = new Job();
$job->run();
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$job->run();
show(xprof_disable());
?>
--EXPECT--
Job::run==>work 1
main() 1
main()==>Job::run 1
work==>leaf 1
