--TEST--
The counters give a slow cause the requests that had it: none that was cold, much faster, or too short to be kept always
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';
require __DIR__ . '/../../counters/records.inc';

/**
 * @param array<int, int> $counted the number of requests by their milliseconds
 * @param list<array> $saved the milliseconds of each profile, and its meta. From 100 ms on, it sleeps
 */
function show(string $case, array $counted, array $saved): void
{
    $hour = intdiv(time(), 3600) - 3;
    $start = $hour * Counters\HOUR_US + 5_000_000;
    mkdir($case);
    $durations = array_merge(...array_map(fn ($ms, $count) => array_fill(0, $count, 1000 * $ms), array_keys($counted), $counted));
    file_put_contents(Counters\folder_in($case) . "/$hour-0.log", Counters\record('/', Counters\figures($durations), $start));
    foreach ($saved as $number => [$ms, $meta]) {
        $meta += ['labels' => ['route' => '/'], 'min_duration_ms' => 500, 'keep_rate' => 1000];
        $meta['started_at_us'] = $start - ($meta['earlier_s'] ?? 0) * 1_000_000;
        request("$case/xprof-auto-$number.xprof", 'GET /', $ms, $meta, [$ms < 100 ? 'App\page' : 'usleep' => ['wt' => 1000 * $ms]]);
    }
    $sum = xprof_json('top', $case);
    $sleeps = array_column($sum['functions'], 'ct', 'name')['usleep'];
    echo "$case: $sleeps sleeps in {$sum['meta']['runs']} requests\n";
}

$often = ['weight' => 50];
show('cold', [10 => 100, 600 => 1, 900 => 3], [[10, $often], [600, []], ...array_fill(0, 3, [900, ['cold' => 1]])]);
show('always kept', [10 => 100, 300 => 20, 600 => 2], [[10, $often], [600, []], [600, []]]);
show('a long tail', [10 => 100, 40 => 50, 400 => 2], [[10, $often], [400, []]]);
show('slower than typical', [5 => 999, 12 => 1, 200 => 20], [[12, $often], [200, []]]);
show('only a slow one', [5 => 1000, 400 => 3], [[400, $often], [400, []]]);
show('before the counters', [10 => 5], [[10, $often], [600, ['earlier_s' => 60]], [10, $often + ['earlier_s' => 60]]]);
echo implode("\n", preg_replace('/\d{4}-[\d :-]+/', '', xprof_json('top', 'only a slow one')['meta']['notes'])), "\n";
?>
--EXPECT--
cold: 1 sleeps in 101 requests
always kept: 2 sleeps in 122 requests
a long tail: 2 sleeps in 152 requests
slower than typical: 20 sleeps in 1020 requests
only a slow one: 3 sleeps in 3 requests
before the counters: 1 sleeps in 56 requests
The profiles are weighted to stand for the requests counted since UTC. As not every kind of request left one, they add up to 0.3% of those, and 19.4% of their time.
