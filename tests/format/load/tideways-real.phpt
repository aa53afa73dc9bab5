--TEST--
A run of the real Tideways loads with each function's calls, and with totals that count recursion once
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!getenv('XPROF_TEST_PEERS'), 'needs XPROF_TEST_PEERS');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$code = 'require $argv[1]; tideways_xhprof_enable(); program(); echo json_encode(tideways_xhprof_disable());';
$command = [PHP_BINARY, '-n', '-dextension=' . getenv('XPROF_TEST_PEERS') . '/tideways_xhprof.so', '-r', $code];
$run = json_decode(exec(implode(' ', array_map(escapeshellarg(...), [...$command, __DIR__ . '/peers.inc']))), true);
$profile = load($run);

// The edges that lead to each function from outside it.
$outermost = [
    'next' => ['Rows::next==>next@1', 'Rows::next@1==>next@2'],
    'walk' => ['program==>walk', 'Rows::walk==>walk@1'],
    '{closure}' => ['outside_of_class==>{closure}@1'],
    'array_map' => ['Rows::count==>array_map'],
    'is_even' => ['program==>is_even'],
    'class@anonymous::handle' => ['program==>class@anonymous::handle'],
];
foreach ($outermost as $name => $keys) {
    $row = $profile->functions()[$name];
    $total = array_sum(array_map(fn ($key) => $run[$key]['wt'], $keys));
    echo "$name: {$row['ct']} calls, ", $row['wt'] === $total ? 'right' : "{$row['wt']} for $total", "\n";
}
var_dump(array_sum(array_column($profile->functions(), 'self_wt')) === $profile->meta()['duration']);
?>
--EXPECT--
next: 2 calls, right
walk: 7 calls, right
{closure}: 2 calls, right
array_map: 1 calls, right
is_even: 3 calls, right
class@anonymous::handle: 2 calls, right
bool(true)
