--TEST--
Without a tree, each stack gets its share of the calls that its function made
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

stacks(Profile::fromEdges([
    'main()==>a' => ['ct' => 1, 'wt' => 300, 'mu' => 0],
    'main()==>b' => ['ct' => 1, 'wt' => 100, 'mu' => 0],
    'a==>shared' => ['ct' => 1, 'wt' => 300, 'mu' => 50],
    'b==>shared' => ['ct' => 1, 'wt' => 100, 'mu' => -50],
    'shared==>leaf' => ['ct' => 10, 'wt' => 200, 'mu' => -80],
    'main()' => ['ct' => 1, 'wt' => 400, 'mu' => 0],
]));
?>
--EXPECT--
main(): ct=1 wt=400 mu=0
main() > a: ct=1 wt=300 mu=0
main() > a > shared: ct=1 wt=300 mu=50
main() > a > shared > leaf: ct=5 wt=150 mu=-60
main() > b: ct=1 wt=100 mu=0
main() > b > shared: ct=1 wt=100 mu=-50
main() > b > shared > leaf: ct=5 wt=50 mu=-20
