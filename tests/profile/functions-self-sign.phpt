--TEST--
Only self_mu can be negative, even where another profiler rounded callees past their caller
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

rows(Profile::fromEdges([
    'main()==>a' => ['ct' => 1, 'wt' => 11, 'mu' => 500],
    'main()' => ['ct' => 1, 'wt' => 10, 'mu' => 100],
])->functions());
?>
--EXPECT--
main(): file= line= ct=1 wt=10 self_wt=0 mu=100 self_mu=-400 kind=main package=application own=1
a: file= line= ct=1 wt=11 self_wt=11 mu=500 self_mu=500 kind=function package= own=
