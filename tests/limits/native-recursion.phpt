--TEST--
Recursion through builtins has all the C stack that it has without a profile
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = 'function plain($n, $m) { return $n ? plain($n - 1, $m) : native($m); }
    function native($n) { return $n ? array_map("native", [$n - 1])[0] + 1 : 0; }
    getenv("PROFILE") && xprof_enable();
    (new Fiber(fn () => print plain(5000, (int) getenv("DEPTH"))))->start();';
$fits = fn (int $depth, string $profile) => "$depth" === php(['fiber.stack_size=256K'], $code, ['DEPTH' => "$depth", 'PROFILE' => $profile]);

// Find about the deepest that PHP itself allows.
for ([$low, $high] = [16, 4096]; $high - $low > 8;) {
    $middle = ($low + $high) >> 1;
    $fits($middle, '0') ? $low = $middle : $high = $middle;
}
var_dump($low > 16 && $high < 4096, $fits($low, '1'));
?>
--EXPECT--
bool(true)
bool(true)
