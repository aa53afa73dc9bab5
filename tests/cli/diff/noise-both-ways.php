<?php
require __DIR__ . '/noise.inc';

use Xprof\Cli\Analysis\Noise\Chance;
use Xprof\Cli\Analysis\Noise\Noise;

// Values from tables: Student's t, Mann and Whitney's U, and Fisher's lady tasting tea.
$known = [Chance::ofStudent(12.706, 1), Chance::ofStudent(4.303, 2), Chance::ofStudent(4.032, 5), Chance::ofStudent(4.587, 10)];
array_push($known, Chance::ofRanks(0, 5, 5), Chance::ofRanks(23, 10, 10), Chance::ofDrawing(4, 4, 4, 4));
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
echo 'five runs, tripled: ', $found(Noise::of($side(5), $side(5, 1, ['f9' => 3]))), "\n";
$cold = samples(21, fn ($run) => noisy_run(1, $run === 0 ? ['f3' => 400] : []));
echo 'one cold run: ', $found(Noise::of($side(21), $cold)), "\n";
$waits = fn (float $slowness) => samples(21, fn () => noisy_run($slowness, []) + ['wait' => 5000 + mt_rand(0, 50)]);
echo 'a wait, on a slower machine: ', $found(Noise::of($waits(1), $waits(1.4))), "\n";
$rare = samples(320, fn ($run) => ['f' => 1000 + mt_rand(0, 99)] + ($run % 10 ? [] : ['rare' => 9000]));
echo 'new in one run of ten: ', $found(Noise::of(samples(320, fn () => ['f' => 1000 + mt_rand(0, 99)]), $rare)), "\n";
echo json_encode($rare->sizes()), "\n";
?>
