--TEST--
An inconsistent native file is refused, with the cause
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$good = native(['main()' => [1, 10], 'main() > a' => [1, 5], 'main() > b' => [1, 2]]);
foreach ([
    ['format' => 'XPROF'],
    ['meta' => ['flags' => null]],
    ['metrics' => ['ct', 'cpu']],
    ['metrics' => ['ct', 'ct']],
    ['functions' => [0 => ['start']]],
    ['functions' => [2 => ['a']]],
    ['functions' => [2 => ['a==>b']]],
    ['functions' => [2 => ['a@1']]],
    ['functions' => [2 => [['hex' => 'E']]]],
    ['edges' => [0 => [0]]],
    ['edges' => [1 => [2 => 9]]],
    ['edges' => [1 => [2 => 0]]],
    ['edges' => [2 => [2 => 1]]],
    ['edges' => [1 => [5 => -1]]],
    ['edges' => [1 => [5 => PHP_INT_MAX]]],
    ['edges' => [1 => [6 => 0]]],
    ['nodes' => [0 => [1 => 1]]],
    ['nodes' => [1 => [1]]],
    ['nodes' => [1 => [1 => 9]]],
    ['nodes' => [2 => [1 => 1]]],
    ['nodes' => [1 => [3 => 5001]]],
    ['nodes' => [3 => [0, 1]]],
    ['meta' => ['runs' => 0]],
    ['samples' => [[0, 1, 1]]],
    ['samples' => [[9, 1, 1]], 'meta' => ['flags' => WITH_SAMPLES]],
    ['samples' => [[0, 2, 1], [0, 1, 1]], 'meta' => ['flags' => WITH_SAMPLES]],
] as $change) {
    attempt(fn () => load(array_replace_recursive($good, $change)));
}
attempt(fn () => load(array_diff_key($good, ['edges' => 0])));
?>
--EXPECT--
Xprof\Exception: Cannot load profile: its format is "XPROF", not "xprof"
Xprof\Exception: Cannot load profile: expected a number from 0 to 2147483647 in line 1, column 47
Xprof\Exception: Cannot load profile: its metrics lack ct or wt
Xprof\Exception: Cannot load profile: it lists a metric twice, or more than 64
Xprof\Exception: Cannot load profile: the first function is "start", not main()
Xprof\Exception: Cannot load profile: the function "a" is listed twice
Xprof\Exception: Cannot load profile: the name "a==>b" holds a NUL or ==>, or ends in @ and a number
Xprof\Exception: Cannot load profile: the name "a@1" holds a NUL or ==>, or ends in @ and a number
Xprof\Exception: Cannot load profile: expected bytes as {"hex": "..."} in line 1, column 123
Xprof\Exception: Cannot load profile: edge 0 is not main()'s own
Xprof\Exception: Cannot load profile: edge 1 names a function that is not there
Xprof\Exception: Cannot load profile: edge 1 leads to main() or to its own caller
Xprof\Exception: Cannot load profile: edge 2 repeats an earlier one
Xprof\Exception: Cannot load profile: edge 1 has a negative wt
Xprof\Exception: Cannot load profile: the figures for wt are too large to add up
Xprof\Exception: Cannot load profile: expected a shorter row in line 1, column 168
Xprof\Exception: Cannot load profile: the first node is not main()
Xprof\Exception: Cannot load profile: node 1 does not come after its parent
Xprof\Exception: Cannot load profile: node 1 names a function that is not there
Xprof\Exception: Cannot load profile: node 2 repeats the stack of an earlier one
Xprof\Exception: Cannot load profile: the nodes and the edges disagree on the wt of "a"
Xprof\Exception: Cannot load profile: expected a longer row in line 1, column 241
Xprof\Exception: Cannot load profile: expected a number from 1 to 9223372036854775807 in line 1, column 56
Xprof\Exception: Cannot load profile: it has samples, but its flags say that it was traced
Xprof\Exception: Cannot load profile: sample 0 names a node that is not there
Xprof\Exception: Cannot load profile: time runs backwards at sample 1
Xprof\Exception: Cannot load profile: it lacks "edges"
