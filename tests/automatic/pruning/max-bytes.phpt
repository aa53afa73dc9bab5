--TEST--
Beyond xprof.max_bytes the oldest profiles go, also those that another process has saved since
--INI--
xprof.output_dir=profiles
xprof.max_bytes=100K
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
$plant = function (int $number) use ($folder) {
    file_put_contents("$folder/" . old_name($number), str_repeat('x', 30000));
    touch("$folder/" . old_name($number), 1600000000 - $number);
};
$show = fn () => print(implode(' ', array_filter([1, 2, 3, 4], fn ($n) => in_array(old_name($n), names_in($folder)))) . "\n");
array_map($plant, [2, 3, 4]);
job();
$show();
$plant(1);
job();
$show();
?>
--EXPECT--
2 3 4
1 2 3
