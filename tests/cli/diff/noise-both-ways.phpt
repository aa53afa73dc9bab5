--TEST--
Equal sides give a false finding in at most 1 of 20 comparisons, and a function made 30% slower is found
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/noise.inc';

use Xprof\Cli\Analysis\Noise\Noise;
use Xprof\Cli\Analysis\Noise\PValue;

// Values from tables: Student's t, Mann and Whitney's U, and Fisher's lady tasting tea.
$known = [PValue::studentT(12.706, 1), PValue::studentT(4.303, 2), PValue::studentT(4.032, 5), PValue::studentT(4.587, 10)];
array_push($known, PValue::mannWhitney(0, 5, 5), PValue::mannWhitney(23, 10, 10), PValue::fisherExact(4, 4, 4, 4));
echo implode(' ', array_map(fn ($chance) => round($chance, 3), $known)), "\n";

mt_srand(1);
$count = getenv('USE_ZEND_ALLOC') === '0' ? 2 : (int) (getenv('XPROF_TEST_COMPARISONS') ?: 20);
$side = fn (int $runs, float $slowness = 1, array $factors = []) => samples($runs, fn () => noisy_run($slowness, $factors));
foreach ([[21, 1], [21, 1.2], [10, 0.9], [3, 1]] as [$runs, $slowness]) {
    $false = $missed = 0;
    for ($i = 0; $i < $count; $i++) {
        $before = $side($runs);
        $equal = Noise::of($before, $side($runs, $slowness));
        $false += (int) ($equal->changes('self_wt') || $equal->changes('ct') || $equal->total('self_wt'));
        if ($runs === 21) {
            $planted = 'f' . (2 * ($i % 20) + 1);
            $changes = Noise::of($before, $side($runs, $slowness, [$planted => 1.3]))->changes('self_wt');
            $missed += (int) (array_key_first($changes) !== $planted);
        }
    }
    echo "$runs runs, machine at $slowness: ", max($false, $missed) <= $count / 20 ? 'right' : "$false false, $missed missed", "\n";
    getenv('XPROF_TEST_COMPARISONS') && print("  $false false and $missed missed of $count\n");
}

$found = fn (Noise $noise) => json_encode(array_map(fn ($change) => $change->isInSomeRuns, $noise->changes('self_wt')));
// An interruption among so few runs can hide it.
$tries = array_map(fn () => $found(Noise::of($side(5), $side(5, 1, ['f9' => 3]))), range(1, 10));
echo 'five runs, tripled: ', count(array_keys($tries, '{"f9":false}')) >= 7 ? 'mostly found' : implode($tries), "\n";
$cold = samples(21, fn ($run) => noisy_run(1, $run === 0 ? ['f3' => 400] : []));
echo 'one cold run: ', $found(Noise::of($side(21), $cold)), "\n";
$waits = fn (float $slowness) => samples(21, fn () => noisy_run($slowness, []) + ['wait' => 5000 + mt_rand(0, 50)]);
echo 'a wait, on a slower machine: ', $found(Noise::of($waits(1), $waits(1.4))), "\n";
$rare = samples(320, fn ($run) => ['f' => 1000 + mt_rand(0, 99)] + ($run % 10 ? [] : ['rare' => 9000]));
echo 'new in one run of ten: ', $found(Noise::of(samples(320, fn () => ['f' => 1000 + mt_rand(0, 99)]), $rare)), "\n";
echo json_encode($rare->sizes()), "\n";
$interrupted = Noise::of($side(21), samples(21, fn ($run) => ['f' . ($run + 1) => 20000] + noisy_run(1, [])));
echo 'each run interrupted elsewhere: ', $found($interrupted), ' ', json_encode($interrupted->total('self_wt')), "\n";
?>
--EXPECT--
0.05 0.05 0.01 0.001 0.008 0.043 0.014
21 runs, machine at 1: right
21 runs, machine at 1.2: right
10 runs, machine at 0.9: right
3 runs, machine at 1: right
five runs, tripled: mostly found
one cold run: []
a wait, on a slower machine: []
new in one run of ten: {"rare":true}
{"":300}
each run interrupted elsewhere: [] null
