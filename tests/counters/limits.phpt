--TEST--
A crawler's 404s share a row beyond their limit, and crowd out no other route
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$folder = Counters\folder_in($profiles = scratch());
$hour = intdiv(time(), 3600) - 2;
$request = fn (string $path, int $origin) => Counters\frame(
    Counters\numbers(strlen($path)) . $path . Counters\numbers(0, 0, 1, 0, $origin, $hour * Counters\HOUR_US, 0) . Counters\figures([9]),
);
$log = implode(array_map(fn ($i) => $request("/missing$i", 2), range(1, 5000)));
file_put_contents("$folder/$hour-0.log", $log . $request('/cart', 1) . $request(str_repeat('x', 501), 0));
$before = Counters\counts($profiles);
var_dump(count($before), $before['/cart'], $before['{other routes}']);
Counters\run_jobs($profiles);
var_dump(array_diff_key(Counters\counts($profiles), ['job' => 1]) === $before, is_file("$folder/$hour-0.log"));
?>
--EXPECT--
int(102)
int(1)
int(4901)
bool(true)
bool(false)
