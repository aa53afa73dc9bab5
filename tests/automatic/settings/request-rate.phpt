--TEST--
xprof.request_rate takes one job in N, without drawing on PHP's generator
--INI--
xprof.output_dir=profiles
xprof.request_rate=10
xprof.min_duration_ms=1000000
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

enter_scratch();
mt_srand(1);
$first = mt_rand();
mt_srand(1);
$taken = 0;
for ($i = 0; $i < 4000; $i++) {
    $taken += (int) xprof_auto_start();
    xprof_auto_save();
}
// 400 are expected, and these bounds are over six standard deviations away.
var_dump($taken > 280 && $taken < 520, mt_rand() === $first);
?>
--EXPECT--
bool(true)
bool(true)
