--TEST--
The edges are the same with and without the tree, and when the tree is full
--FILE--
<?php
require __DIR__ . '/../show.inc';

function walk(int $seed, int $levels) { if ($levels > 0) { $seed % 2 ? left($seed, $levels) : right($seed, $levels); } leaf(); }
function left(int $seed, int $levels) { walk($seed >> 1, $levels - 1); }
function right(int $seed, int $levels) { walk($seed >> 1, $levels - 1); leaf(); }
function counts(int $flags): array {
    xprof_enable($flags);
    for ($seed = 0; $seed < 128; $seed++) { walk($seed * 37, 6); }
    $profile = xprof_stop();
    $edges = $profile->edges();
    echo $profile->meta()['stacks'], ' ';
    check_sums($edges);
    return array_map(fn ($edge) => $edge['ct'], $edges);
}

$plain = counts(0);
echo count($plain), "\n";
foreach ([500000, 100, 7, 1] as $nodes) {
    ini_set('xprof.max_nodes', $nodes);
    var_dump(counts(XPROF_FLAGS_STACKS) == $plain);
}
?>
--EXPECT--
estimated 99
exact bool(true)
shortened bool(true)
shortened bool(true)
shortened bool(true)
