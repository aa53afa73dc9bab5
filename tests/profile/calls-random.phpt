--TEST--
In random recursions, calls() has the true time of each pair, or less where it says so
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/build.inc';

/** Adds a random tree, and to `$truth` the time of each call that is not inside another of the same pair. */
function grow(array &$stacks, array &$truth, string $stack): int
{
    $names = explode(' > ', $stack);
    $pair = implode(' > ', array_slice($names, -2));
    $stacks[$stack] = [];
    $time = mt_rand(1, 100);
    foreach (count($names) < 7 ? ['a', 'b', 'c'] : [] as $callee) {
        $time += mt_rand(0, 1) ? grow($stacks, $truth, "$stack > $callee") : 0;
    }
    $stacks[$stack] = [1, $time];
    $truth[$pair] = ($truth[$pair] ?? 0) + (str_contains($stack, "$pair > ") ? 0 : $time);
    return $time;
}

$exact = $bounded = 0;
for ($seed = 0; $seed < 100; $seed++) {
    mt_srand($seed);
    $stacks = $truth = [];
    grow($stacks, $truth, 'main()');
    foreach (profile($stacks)->calls() as $call) {
        $true = $truth["$call[caller] > $call[callee]"];
        $call['lower_bound'] ? $bounded++ : $exact++;
        if ($call['lower_bound'] ? $call['wt'] > $true || !$call['wt'] : $call['wt'] !== $true) {
            echo "seed $seed: ", json_encode($call), " should have $true\n";
        }
    }
}
var_dump($exact > 100, $bounded > 100);
?>
--EXPECT--
bool(true)
bool(true)
