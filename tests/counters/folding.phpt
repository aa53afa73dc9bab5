--TEST--
A fold that was killed after any step counts each request once, and expired hours stay in the totals
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$hour = intdiv(time(), 3600) - 3;
$some = fn (int $count, int $ago = 0) => str_repeat(Counters\record('a', Counters\figures([500]), ($hour - $ago) * Counters\HOUR_US), $count);
$old = $hour - 48;
foreach ([
    ["$hour-1.sums" => $some(2), "$hour-0.log" => $some(3)],
    ["$hour-1.sums" => $some(2), "$hour-2.sealed" => $some(2), "$hour-0.log" => $some(1), '.xprof-ab.tmp' => $some(4)],
    ["$hour-1.sums" => $some(2), "$hour-2.sealed" => $some(3), "$hour-2.sums" => $some(5)],
    ["$hour-9.sums" => $some(2), "$hour-10.sums" => $some(5)],
    ["$hour-1.sums" => $some(1), "$old-0.log" => $some(3, 48), '0-1.sums' => $some(1, 99)],
    ["$hour-1.sums" => $some(1), '0-2.sealed' => $some(3, 48), '0-1.sums' => $some(1, 99)],
] as $files) {
    $folder = Counters\folder_in($profiles = scratch());
    array_map(fn ($name) => file_put_contents("$folder/$name", $files[$name]), array_keys($files));
    echo Counters\counts($profiles, true)['a'], ' ';
    // One fold stops early on a busy machine. The first request of an hour starts another.
    for ($runs = 0; $runs < 20 && (!$runs || count(scandir($folder)) > 3 + count(glob("$folder/0-*.sums"))); $runs++) {
        Counters\run_jobs($profiles, 1, 'xprof.counters_days=1');
        array_map(unlink(...), array_filter(glob("$folder/*.log"), fn ($log) => (int) basename($log) > $hour));
    }
    $names = str_replace("$hour", 'H', implode(' ', array_slice(scandir($folder), 2)));
    echo Counters\counts($profiles, true)['a'], ' ', Counters\counts($profiles)['a'], " $names\n";
}
?>
--EXPECT--
5 5 5 H-2.sums
5 5 5 H-3.sums
5 5 5 H-2.sums
5 5 5 H-10.sums
5 5 1 0-2.sums H-1.sums
5 5 1 0-2.sums H-1.sums
