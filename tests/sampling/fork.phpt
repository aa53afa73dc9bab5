--TEST--
Both sides of a fork go on sampling, the child from zero
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function before() { spin(30); }
function after() { spin(30); }

start_sampling();
before();
$pid = pcntl_fork();
after();
$profile = xprof_stop();
$pid && pcntl_waitpid($pid, $status);
echo $pid ? "parent\n" : "child\n";
show_stacks($profile, 'spin');
?>
--EXPECT--
child
main() > after > spin
parent
main() > after > spin
main() > before > spin
