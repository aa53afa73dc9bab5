--TEST--
Estimated stacks have only the recursion that the edges show
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

stacks(Profile::fromEdges(profile([
    'main()' => [1, 200],
    'main() > a' => [1, 100],
    'main() > a > b' => [1, 100],
    'main() > b' => [1, 80],
    'main() > b > a' => [1, 80],
    'main() > c' => [1, 20],
    'main() > c > c' => [2, 10],
])->edges()));
?>
--EXPECT--
main(): ct=1 wt=200
main() > a: ct=1 wt=100
main() > a > b: ct=1 wt=55
main() > b: ct=1 wt=80
main() > b > a: ct=1 wt=35
main() > c: ct=1 wt=20
main() > c > c: ct=2 wt=10
