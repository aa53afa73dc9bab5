--TEST--
Kinds, an outcome or a timeline that cannot be true are refused, with the cause
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$good = json_decode(file_get_contents(sample_path('timeline')), true);
$span = fn (int $row, int $cell, int $value) => ['timeline' => ['spans' => [$row => [$cell => $value]]]];
foreach (
    [
        ['kinds' => ['sql' => [5]]], ['kinds' => ['sql' => [2]]], ['kinds' => ['sql' => [0]]], ['kinds' => ['future' => [1]]],
        ['meta' => ['weight' => 0]], ['meta' => ['duration' => -1]], ['meta' => ['status' => 'ok']], ['meta' => ['flags' => 12]],
        $span(1, 0, 5), $span(1, 2, -1), $span(2, 1, 10000), $span(1, 2, 190000), $span(2, 2, 800001), $span(1, 3, 2),
        $span(4, 4, 2), ['timeline' => ['memory' => [2 => [5]]]],
    ] as $change
) {
    try {
        load(array_replace_recursive($good, $change));
        echo "loads\n";
    } catch (Xprof\Exception $failure) {
        echo preg_replace('/^.*?profile: | in line.*/', '', $failure->getMessage()), "\n";
    }
}
?>
--EXPECT--
expected a number from 0 to 4
the function "Fiber::start" has two kinds
the function "main()" has two kinds
loads
expected a number from 1 to 9223372036854775807
expected a number from 0 to 9223372036854775807
expected a number from -2147483648 to 2147483647
it has spans, but its flags say that it has no timeline
expected a number from -1 to 4
expected a number from 0 to 2305843009213693951
time runs backwards at span 2
the span at 200000 in lane 0 overlaps the one before it
the span at 200000 in lane 0 is not inside one of each smaller depth
the span at 10800 in lane 0 is not inside one of each smaller depth
the span at 250000 in lane 2 is not inside one of each smaller depth
time runs backwards at point 2 of the memory curve
