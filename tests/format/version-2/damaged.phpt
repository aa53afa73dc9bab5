--TEST--
Damaged packed tables are refused with the cause
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

// main() calls f.
$good = [
    'format' => 'xprof', 'version' => 2, 'metrics' => ['ct', 'wt'], 'edges' => 'nodes',
    'functions' => ['rows' => ['0D', '0D', '0D', '0D', '0-#', '0D', '0D', '0D'], 'text' => 'main()f'],
    'nodes' => ['^$#', '^C#', '1D', '0/+'],
];
$nodes = fn (array $columns) => ['nodes' => array_replace($good['nodes'], $columns)];
$functions = fn (array $columns) => ['functions' => array_replace_recursive($good['functions'], ['rows' => $columns])];
echo json_encode(json_decode(load($good)->export('xprof'))->edges), "\n";
$damages = [
    $nodes([4 => '0D']),
    $nodes([2 => '?D']),
    ['nodes' => ['^$#']],
    $nodes([2 => '1E']),
    $nodes([3 => '0/]']),
    $nodes([3 => '0/]C']),
    $nodes([0 => '^&#']),
    $nodes([1 => '^C%']),
    $nodes([3 => '0/$']),
    ['nodes' => []],
    ['shortened' => true],
    $functions([0 => '0C#']),
    $functions([1 => '0C#']),
    $functions([3 => '0C/']),
    $functions([4 => '0-%']),
    // Each of 1,100 functions has the long file of the first.
    ['functions' => [
        'rows' => [$zeros = '0' . str_repeat('[', 44), $zeros, '0{||BZ' . str_repeat('[', 43), $zeros, '0' . str_repeat('-', 1100), $zeros, $zeros, $zeros],
        'text' => str_repeat('x', 1 << 19) . 'main()' . implode(range(100001, 101099)),
    ]],
];
foreach ($damages as $damage) {
    attempt(fn () => load($damage + $good));
}
?>
--EXPECT--
[[-1,0,0,0,1,7],[0,0,1,0,1,5]]
Xprof\Exception: Cannot load profile: a packed table has a column too many, or one of an unknown kind
Xprof\Exception: Cannot load profile: a packed table has a column too many, or one of an unknown kind
Xprof\Exception: Cannot load profile: a packed table lacks a column
Xprof\Exception: Cannot load profile: column 1 of a packed table is damaged, or shorter than another
Xprof\Exception: Cannot load profile: column 4 of a packed table is damaged, or shorter than another
Xprof\Exception: Cannot load profile: column 4 of a packed table is damaged, or shorter than another
Xprof\Exception: Cannot load profile: a packed table has a number that is out of range
Xprof\Exception: Cannot load profile: node 1 names a function that is not there
Xprof\Exception: Cannot load profile: node 1 has a negative wt
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: packed function 1 takes text that is not there
Xprof\Exception: Cannot load profile: packed function 1 takes text that is not there
Xprof\Exception: Cannot load profile: packed function 1 takes text that is not there
Xprof\Exception: Cannot load profile: packed function 1 takes text that is not there
Xprof\Exception: Cannot load profile: unpacked, it is larger than the limit of 512 MiB
