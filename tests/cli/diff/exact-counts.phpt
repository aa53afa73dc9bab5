--TEST--
A count that is the same in every run of a side needs no test, and calls that differ are never "same"
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

/** @param Closure(int): int $calls of `slow` in each run. It takes longer after, and 1,500 functions follow its calls. */
function side(string $name, int $runs, Closure $calls, array $meta = []): string
{
    for ($run = 0; $run < $runs; $run++) {
        $stacks = ['varying' => ['ct' => 1 + $run % 2, 'wt' => 10]];
        if (($ct = $calls($run)) > 0) {
            $stacks['slow'] = ['ct' => $ct, 'wt' => (str_ends_with($name, 'after') ? 20000 : 9000) + $run];
            $stacks += array_fill_keys(array_map(fn ($i) => "slow;f$i", range(1, 1500)), ['ct' => 3 * $ct, 'wt' => 0]);
        }
        request("$name/$run.xprof", 'GET /', 10, $meta, $stacks);
    }
    return $name;
}

$cases = [
    'constant' => [10, fn () => 47, fn () => 1],
    'three runs' => [3, fn () => 47, fn () => 1],
    'new, in three runs' => [3, fn () => 0, fn () => 1],
    'constant on one side' => [4, fn () => 1, fn ($run) => 2 + 20 * $run],
    'far apart' => [10, fn ($run) => 47 + $run, fn ($run) => 1 + $run % 3],
    'by one in many' => [3, fn () => 1 << 25, fn () => (1 << 25) + 1],
    'unproven' => [10, fn () => 5, fn ($run) => $run < 3 ? 15 : 5],
    'equal' => [3, fn () => 5, fn () => 5],
];
foreach ($cases as $title => [$runs, $before, $after]) {
    $sides = [side("$title before", $runs, $before), side("$title after", $runs, $after)];
    $calls = array_column(xprof_json('diff', '-n', '0', ...$sides)['functions'], 'calls', 'name');
    preg_match('/(\S+)  slow$/m', xprof('diff', ...$sides)->out, $cell);
    echo "$title: $cell[1] {$calls['slow']['verdict']} {$calls['f1']['verdict']}\n";
}

foreach (['old' => 47, 'new' => 1] as $side => $ct) {
    foreach (range(0, 8) as $run) {
        request("$side/$run.xprof", 'GET /' . 'abc'[$run % 3], 10, stacks: ['f' => ['ct' => $run % 3 ? 9 : $ct]]);
    }
}
$calls = array_column(xprof_json('diff', 'old', 'new')['functions'], 'calls', 'name')['f'];
echo "one route of three: {$calls['route']} {$calls['typical']['change']}\n";

$sampled = side('sampled', 3, fn () => 1, ['flags' => XPROF_FLAGS_SAMPLE]);
echo 'not counted: ', json_encode(xprof_json('diff', 'equal before', $sampled)['functions'][0]['calls']), "\n";
?>
--EXPECT--
constant: -46 better better
three runs: -46 better better
new, in three runs: +1 worse worse
constant on one side: +31 worse worse
far apart: -49.67 better better
by one in many: +1 worse worse
unproven: +3 noise noise
equal: same same same
one route of three: /a -46
not counted: null
