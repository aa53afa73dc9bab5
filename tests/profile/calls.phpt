--TEST--
calls() folds recursion so that no moment counts twice, and the call graph has the same figures
--FILE--
<?php
require __DIR__ . '/build.inc';

function show_calls(array $stacks): void
{
    $profile = profile($stacks);
    $ids = array_flip(array_keys($profile->functions()));
    foreach ($profile->calls() as $call) {
        preg_match("/^f{$ids[$call['caller']]} -> f{$ids[$call['callee']]} .*?label=\" (.*?)\"/m", $profile->export('dot'), $arrow);
        echo implode(' ', array_map(fn ($cell) => is_bool($cell) ? json_encode($cell) : $cell, $call)), "; $arrow[1]\n";
    }
    echo "\n";
}

// Both ends are inner frames, but the call is inside no other from a to b.
show_calls([
    'main()' => [1, 53], 'main() > b' => [1, 53], 'main() > b > a' => [1, 52], 'main() > b > a > a' => [1, 51],
    'main() > b > a > a > b' => [1, 50],
]);
// From one depth of the caller, or to one depth of the callee, calls add up.
show_calls([
    'main()' => [1, 100], 'main() > a' => [1, 60], 'main() > a > b' => [1, 10], 'main() > a > a' => [1, 30],
    'main() > a > a > b' => [1, 20], 'main() > b' => [1, 40], 'main() > b > a' => [1, 35],
]);
// The second round is inside the first. Its frees are left out with it.
show_calls([
    'main()' => [1, 10, 0, 8], 'main() > a' => [1, 9, 0, 8], 'main() > a > b' => [1, 8, 0, 8],
    'main() > a > b > a' => [2, 7, 0, -90], 'main() > a > b > a > b' => [3, 6, 0, -90],
]);
echo json_encode([...chain(10000)->calls()][1]), "\n", count(profile(['main()' => [1, 1]])->calls()), "\n";
?>
--EXPECT--
main() b 1 53 0 false; 53.00 us
b a 1 52 0 false; 52.00 us
a b 1 50 0 false; 50.00 us
a a 1 51 0 false; 51.00 us

main() a 1 60 0 false; 60.00 us
main() b 1 40 0 false; 40.00 us
a a 1 30 0 false; 30.00 us
a b 2 30 0 false; 30.00 us
b a 1 35 0 false; 35.00 us

main() a 1 9 0 8 0 false; 9.00 us
a b 4 8 0 8 3 true; ≥ 8.00 us
b a 2 7 0 -90 0 false; 7.00 us

{"caller":"down","callee":"down","ct":9999,"wt":9999,"recursive_ct":9998,"lower_bound":true}
0
