--TEST--
fromEdges() names what is wrong with the edges
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$main = ['main()' => ['ct' => 1, 'wt' => 10]];
$one = ['ct' => 1, 'wt' => 1];
foreach ([
    [],
    [$one],
    ['main()' => 5],
    ['main()' => ['ct' => 1]],
    ['main()' => ['ct' => 1, 'wt' => 'soon']],
    ['main()' => ['ct' => 1, 'wt' => NAN]],
    ['main()' => ['ct' => 1, 'wt' => 1e30]],
    ['main()' => ['ct' => -1, 'wt' => 1]],
    $main + ['main()==>a' => ['ct' => 2e18, 'wt' => 1], 'main()==>b' => ['ct' => 2e18, 'wt' => 1]],
    $main + ['main()==>' => $one],
    $main + ['main()==>a==>b' => $one],
    $main + ['main()==>a' => $one, 'a==>a' => $one],
    $main + ["lost\e[2J==>a" => $one],
] as $edges) {
    attempt(fn () => Profile::fromEdges($edges));
}
?>
--EXPECT--
Xprof\Exception: Cannot make a profile from these edges: there are no edges
Xprof\Exception: Cannot make a profile from these edges: "0" is not an edge with figures such as ct and wt
Xprof\Exception: Cannot make a profile from these edges: "main()" is not an edge with figures such as ct and wt
Xprof\Exception: Cannot make a profile from these edges: "main()" is not an edge with figures such as ct and wt
Xprof\Exception: Cannot make a profile from these edges: the wt of "main()" is not a number, or is too large
Xprof\Exception: Cannot make a profile from these edges: the wt of "main()" is not a number, or is too large
Xprof\Exception: Cannot make a profile from these edges: the wt of "main()" is not a number, or is too large
Xprof\Exception: Cannot make a profile from these edges: the ct of "main()" is negative
Xprof\Exception: Cannot make a profile from these edges: the figures for ct are too large to add up
Xprof\Exception: Cannot make a profile from these edges: a function has no name
Xprof\Exception: Cannot make a profile from these edges: the name "a==>b" holds a NUL or ==>, or ends in @ and a number
Xprof\Exception: Cannot make a profile from these edges: the edge "a==>a" leads to main() or to its own caller
Xprof\Exception: Cannot make a profile from these edges: edges are missing: none leads to "lost?[2J"
