--TEST--
A folder without counters keeps its limits exactly, by age, whatever else changes it
--INI--
xprof.output_dir=profiles
xprof.max_files=50
xprof.counters_days=0
xprof.max_bytes=1M
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
$plant = function (int $number, int $bytes) use ($folder) {
    file_put_contents("$folder/" . old_name($number), str_repeat('x', $bytes));
    touch("$folder/" . old_name($number), 1600000000 + $number);
};
$expected = $sizes = [];
mt_srand(1);
for ($step = 0; $step < 400; $step++) {
    $change = mt_rand(0, 39);
    if ($change === 0) {
        array_map(fn ($name) => unlink("$folder/$name"), array_splice($expected, mt_rand(0, 40), 5));
    } elseif ($change === 1) {
        $plant($step, $sizes[old_name($step)] = mt_rand(0, 1) ? 1 : 1000000);
        $expected[] = old_name($step);
    }
    $saved = job();
    $sizes[$expected[] = basename($saved)] = filesize($saved);
    sort($expected);
    while (count($expected) > 50 || array_sum(array_intersect_key($sizes, array_flip($expected))) > 1 << 20) {
        array_shift($expected);
    }
    if (names_in($folder) !== $expected) {
        exit("wrong files in step $step\n");
    }
}
echo "done\n";
?>
--EXPECT--
done
