--TEST--
Thousands of profiles in one process keep its memory flat
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS !== 'Linux', 'reads /proc');
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';

function resident_kb(): int { return (int) explode(' ', file_get_contents('/proc/self/statm'))[1] * 4; }
function job() { $step = fn () => leaf(); $step(); (new Fiber(fn () => leaf()))->start(); }
function cycles(int $count): int {
    for ($calls = 0; $count > 0; $count--) {
        xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY, ['ignored_functions' => ['x*'], 'labels' => ['a' => 'b']]);
        job();
        $calls += calls_to(xprof_disable(), 'leaf');
    }
    return $calls;
}

cycles(1000);
[$resident, $heap] = [resident_kb(), memory_get_usage()];
echo cycles(10000), "\n";
var_dump(resident_kb() - $resident < 300, memory_get_usage() - $heap < 1000);
?>
--EXPECT--
20000
bool(true)
bool(true)
