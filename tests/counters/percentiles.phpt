--TEST--
Percentiles are within 2% at any scale
--SKIPIF--
<?php
require __DIR__ . '/../cli/skip.inc';
?>
--FILE--
<?php
require __DIR__ . '/../cli/command.inc';
require __DIR__ . '/records.inc';

mt_srand(1);
$folder = Counters\folder_in(getcwd());
$truth = [];
foreach (range(0, 45) as $scale) {
    $durations = array_map(fn () => (int) (10 * 1.5 ** $scale * exp(mt_rand(0, 3000) / 1000)), range(1, mt_rand(1, 400)));
    sort($durations);
    $truth["r$scale"] = $durations;
    file_put_contents("$folder/1-0.log", Counters\record("r$scale", Counters\figures($durations), Counters\HOUR_US), FILE_APPEND);
}
$errors = [];
foreach (xprof_json('list', '--by', 'route', '--limit', '0', '.')['groups'] as $group) {
    $durations = $truth[$group['key']];
    foreach (['p50' => 50, 'p95' => 95, 'p99' => 99, 'max' => 100] as $key => $percent) {
        $errors[] = abs($group[$key] / $durations[(int) ceil(count($durations) * $percent / 100) - 1] - 1);
    }
}
var_dump(count($errors), max($errors) < 0.02);

// The extension puts a duration in the bucket that the format says.
Counters\run_jobs($profiles = scratch());
[$sum] = Xprof\Profile::counters(glob("$profiles/.counters/*"), fn () => '')['sums'];
var_dump(Counters\bucket(array_key_first($sum['buckets'])) === Counters\bucket($sum['max']));
?>
--EXPECT--
int(184)
bool(true)
bool(true)
