--TEST--
CPU time agrees with getrusage(), across short calls, long calls and waits
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';

function cpu_us(): int {
    $usage = getrusage();
    return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1000000 + $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec'];
}
function short_calls() { for ($i = 0; $i < 20000; $i++) { leaf(); } }
function long_call() { for ($i = $x = 0; $i < 300000; $i++) { $x ^= $i; } return $x; }
function waits() { usleep(10000); }
function work() { $start = cpu_us(); for ($i = 0; $i < 10; $i++) { short_calls(); waits(); long_call(); } return cpu_us() - $start; }

xprof_enable(XPROF_FLAGS_CPU);
$used = work();
$edges = xprof_disable();
var_dump(abs($edges['main()==>work']['cpu'] - $used) < $used * 0.1 + 2000);
var_dump($edges['work==>waits']['cpu'] * 5 < $edges['work==>waits']['wt'], $edges['work==>long_call']['cpu'] > 0);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
