--TEST--
fromEdges() mends what other profilers leave, and notes it
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$profile = Profile::fromEdges([
    "main()==>class@anonymous\0/a.php::run" => ['ct' => '2', 'wt' => 7.0, 'pmu' => -5, 'cpu' => 3, 'mem.aa' => 8, 'ut' => 1],
    'main()==>mail@07' => ['ct' => 1, 'wt' => '1e1', 'pmu' => 0, 'mem.aa' => 0],
    'main()' => ['ct' => 1, 'wt' => 20.5, 'pmu' => 0, 'cpu' => 9, 'mem.aa' => 16],
]);
rows($profile->edges());
rows($profile->meta()['notes']);
?>
--EXPECT--
main()==>class@anonymous%00/a.php::run: ct=2 wt=7 pmu=0 alloc=8
main()==>mail@07: ct=1 wt=10 pmu=0 alloc=0
main(): ct=1 wt=20 pmu=0 alloc=16
0: Negative figures for pmu were taken as 0.
1: The unknown metric "ut" was left out.
2: The metric cpu was dropped, because only some edges have it.
