--TEST--
What Tideways takes for recursion, under a method of the same name, counts in the function's total
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$rows = ['main()==>Rows::f' => [2, 50], 'Rows::f==>f@1' => [2, 10]];
$twice = ['tideways_xhprof_disable' => [1, 0], 'tideways_xhprof_disable==>tideways_xhprof_disable@1' => [1, 0]];
$runs = [
    'false' => $rows,
    'beside a plain call' => $rows + ['main()==>f' => [1, 5]],
    'with true recursion beneath' => $rows + ['f@1==>f@2' => [1, 4], 'f@2==>g' => [1, 3]],
    'under a method that recurses' => $rows + ['Rows::f==>Rows::f@1' => [1, 9], 'Rows::f@1==>f@2' => [1, 4]],
    'in one edge with true' => ['main()==>f' => [1, 6], 'f==>Rows::f' => [1, 5], 'main()==>Rows::f' => [3, 15],
        'Rows::f==>f@1' => [4, 16]],
    'a builtin, recorded twice' => $rows + ['f@1==>f@2' => [2, 9], 'f@2==>g' => [1, 3]] + $twice,
    'a function that only looks so' => ['main()==>f' => [1, 9], 'f==>f@1' => [1, 4], 'f==>g' => [1, 3]] + $twice,
    'true, as xhprof counts' => ['main()==>f' => [1, 20], 'f==>Rows::f' => [2, 15]] + $rows,
];
foreach ($runs as $name => $run) {
    $edges = array_map(fn ($edge) => ['ct' => $edge[0], 'wt' => 100 * $edge[1]], $run + ['main()' => [1, 100]]);
    $profile = Xprof\Profile::fromEdges($edges);
    ['ct' => $calls, 'wt' => $total, 'self_wt' => $self] = $profile->functions()['f'];
    $keys = implode(' ', preg_grep('/==>f|^f/', array_keys($profile->edges())));
    echo trim("$name: $calls, $total, $self; $keys " . implode($profile->meta()['note_codes'])), "\n";
}
?>
--EXPECT--
false: 2, 1000, 1000; Rows::f==>f
beside a plain call: 3, 1500, 1500; main()==>f Rows::f==>f
with true recursion beneath: 3, 1000, 700; Rows::f==>f f==>f@1 f@1==>g
under a method that recurses: 3, 1400, 1400; Rows::f==>f Rows::f@1==>f
in one edge with true: 5, 1799, 1700; main()==>f f==>Rows::f Rows::f==>f Rows::f==>f@1 recursion_estimated
a builtin, recorded twice: 2, 1000, 700; Rows::f==>f f==>g
a function that only looks so: 2, 900, 600; main()==>f f==>f@1 f==>g
true, as xhprof counts: 3, 2000, 1500; main()==>f f==>Rows::f Rows::f==>f@1
