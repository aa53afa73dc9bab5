--TEST--
functions() counts recursion once, direct or not, and every call
--FILE--
<?php
require __DIR__ . '/build.inc';

rows(profile([
    'main()' => [1, 100],
    'main() > a' => [1, 90],
    'main() > a > a' => [2, 50],
    'main() > a > a > b' => [3, 30],
    'main() > a > a > b > a' => [4, 10],
    'main() > b' => [1, 5],
])->functions());
?>
--EXPECT--
main(): file= line= ct=1 wt=100 self_wt=5 kind=main package=application own=1
a: file= line= ct=7 wt=90 self_wt=70 kind=function package= own=
b: file= line= ct=4 wt=35 self_wt=25 kind=function package= own=
