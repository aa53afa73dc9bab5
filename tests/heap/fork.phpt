--TEST--
A forked child holds nothing of its parent's
--EXTENSIONS--
pcntl
--FILE--
<?php
function block(int $megabytes) { return str_repeat('x', $megabytes << 20); }

xprof_enable(XPROF_FLAGS_HEAP);
$first = block(4);
$pid = pcntl_fork();
$first = $pid ? $first : null;
$second = block(1);
$edge = xprof_disable()['main()==>block'];
$pid && pcntl_waitpid($pid, $status);
echo $edge['live'] >> 20, ' ', $edge['alloc'] >> 20, "\n";
?>
--EXPECT--
1 1
5 5
