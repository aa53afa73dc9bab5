--TEST--
xprof.keep_rate saves one in N of the fast jobs, and the weights add up to the jobs that ran
--INI--
xprof.output_dir=profiles
xprof.flags=none
xprof.request_rate=4
xprof.keep_rate=5
xprof.min_duration_ms=1000000
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

function weights(int $jobs): array
{
    $folder = enter_scratch();
    for ($i = 0; $i < $jobs; $i++) {
        job();
    }
    return array_map(fn ($profile) => $profile->meta()['weight'], profiles_in($folder));
}

// 200 are expected, and the bounds are six standard deviations away.
$weights = weights(4000);
// The first eight of an hour have better chances.
var_dump(count(array_diff($weights, [20])) <= 16, abs(array_sum($weights) - 4000) < 1700);

ini_set('xprof.min_duration_ms', '0');
var_dump(array_unique(weights(200)));

ini_set('xprof.min_duration_ms', '1000000');
ini_set('xprof.keep_rate', '0');
var_dump(weights(200));

[$asked_for] = profiles_in(run_saving(['xprof.request_rate=4', 'xprof.keep_rate=5'], '', ['XPROF' => '1']));
var_dump($asked_for->meta()['weight']);

$keeping = fn ($profile) => "{$profile->meta()['min_duration_ms']} {$profile->meta()['keep_rate']}\n";
$slow = fn (string ...$settings) => profiles_in(run_saving(['xprof.auto_start=1', ...$settings], 'usleep(3000);'))[0];
$thinned = $slow('xprof.min_duration_ms=2', 'xprof.keep_rate=5');
$dropped = $slow('xprof.min_duration_ms=1');
$sums = array_map(Xprof\Profile::merge(...), [[$asked_for, $thinned], [$dropped, $thinned]]);
echo implode(array_map($keeping, [$asked_for, $thinned, $dropped, ...$sums]));
?>
--EXPECT--
bool(true)
bool(true)
array(1) {
  [0]=>
  int(4)
}
array(0) {
}
int(1)
0 0
2 5
1 0
2 5
2 0
