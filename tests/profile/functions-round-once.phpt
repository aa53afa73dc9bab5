--TEST--
functions() sums nanoseconds, and rounds down once
--FILE--
<?php
require __DIR__ . '/build.inc';

rows(profile([
    'main()' => [1, 3.5],
    'main() > a' => [1, 1.5],
    'main() > a > c' => [1, 0.75],
    'main() > b' => [1, 1.75],
    'main() > b > c' => [1, 0.75],
])->functions());
?>
--EXPECT--
main(): file= line= ct=1 wt=3 self_wt=0 kind=main package=application own=1
a: file= line= ct=1 wt=1 self_wt=0 kind=function package= own=
c: file= line= ct=2 wt=1 self_wt=1 kind=function package= own=
b: file= line= ct=1 wt=1 self_wt=1 kind=function package= own=
