--TEST--
Generators and fibers hold what they allocate, across suspensions
--FILE--
<?php
function block(int $megabytes) { return str_repeat('x', $megabytes << 20); }
function steps() { $a = block(1); yield; $b = block(2); yield; return [$a, $b]; }
function task() { $a = block(3); Fiber::suspend(); $b = block(4); Fiber::suspend(); return [$a, $b]; }

xprof_enable(XPROF_FLAGS_HEAP | XPROF_FLAGS_NO_BUILTINS);
$steps = steps();
$fiber = new Fiber('task');
$fiber->start();
$steps->current();
$own = block(5);
$fiber->resume();
$steps->next();
$edges = xprof_disable();
echo implode(' ', array_map(fn ($edge) => $edges[$edge]['live'] >> 20, ['main()==>steps', 'main()==>task', 'main()==>block']));
?>
--EXPECT--
3 7 5
