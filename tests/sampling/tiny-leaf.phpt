--TEST--
A tiny function without a safe point of its own keeps its samples
--CONFLICTS--
# Other tests would make the timer late.
all
--INI--
opcache.jit=disable
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/../sampling.inc';

// Two thirds of the loop's time, or more.
function scramble(int $n): int
{
    $n = ($n * 31 + 7) % 1009;
    $n = ($n * 37 + 11) % 1013;
    $n = ($n * 41 + 13) % 1019;
    return ($n * 43 + 17) % 1021;
}

function repeat(): void
{
    for ($n = $i = 0; $i < 2000; $i++) {
        $n = scramble($n);
    }
}

for ($run = 0; $run < 11; $run++) {
    start_sampling(0, 250);
    for ($until = cpu_us() + 30000; cpu_us() < $until;) {
        repeat();
    }
    $functions = xprof_stop()->functions();
    $shares[] = ($functions['scramble']['ct'] ?? 0) / $functions['repeat']['ct'];
}
var_dump(median($shares) > 0.45 ?: $shares);
?>
--EXPECT--
bool(true)
