--TEST--
merge() sums edges and stacks by name, and counts the runs
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$first = profile(['main()' => [1, 10], 'main() > a' => [1, 6], 'main() > a > c' => [2, 4]]);
$second = profile(['main()' => [1, 20], 'main() > c' => [1, 1], 'main() > a' => [3, 9], 'main() > a > c' => [1, 2]]);
$sum = Profile::merge([$first, $second]);
stacks($sum);
rows($sum->edges());
var_dump(Profile::merge([$sum, $first])->meta()['runs'], $first->meta()['runs']);
?>
--EXPECT--
main(): ct=2 wt=30
main() > a: ct=4 wt=15
main() > a > c: ct=3 wt=6
main() > c: ct=1 wt=1
main()==>a: ct=4 wt=15
a==>c: ct=3 wt=6
main()==>c: ct=1 wt=1
main(): ct=2 wt=30
int(3)
int(1)
