--TEST--
In seeded traffic, routes rarely get a false verdict, whatever their number of requests and time of day, and changes are found
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/noise.inc';

use Xprof\Cli\Analysis\Deploy\{Deploy, Requests, Side};

/** An hour of a route. At most 150 requests are drawn, and stand for all. Noon is 60% slower than midnight. */
function hour(int $hour, int $count, float $speed, array $change, int $cold): Requests
{
    $change += ['all' => 1, 'tail' => 1, 'failed' => 0.005, 'queries' => 0];
    $median = 30000 * $speed * $change['all'] * (1.3 - 0.3 * cos($hour * M_PI / 12)) * exp(0.03 * normal());
    [$drawn, $durations, $queries, $failed] = [min(150, $count), [], 0, 0];
    for ($i = 0; $i < $drawn; $i++) {
        $isLong = $count > $drawn ? $i % 8 === 0 : mt_rand(0, 7) === 0;
        $time = $median * exp(0.25 * normal()) * ($isLong ? 3 * $change['tail'] : 1);
        $duration = (int) (1.025 ** round(log($time * ($i < $cold && $count === $drawn ? 30 : 1), 1.025)));
        $durations[$duration] = ($durations[$duration] ?? 0) + intdiv($count, $drawn);
        $queries += ($isLong ? 20 : 4) + $change['queries'];
    }
    ksort($durations);
    $failed = max(0, (int) round($count * $change['failed'] + sqrt($count * $change['failed']) * normal()));
    return new Requests($count, $count, $failed, (int) ($count * $median), $durations, $queries / $drawn, $count, 0.5);
}

/** Four routes, of which the first has the change. Unchanged code differs by 3% between releases. */
function side(array $hours, int $count, array $change = []): Side
{
    $byRoute = [];
    foreach (['/a', '/b', '/c', '/d'] as $route) {
        $speed = exp(0.03 * normal());
        foreach ($hours as $i => $hour) {
            $byRoute[$route][$hour] = hour($hour, $count, $speed, $route === '/a' ? $change : [], $i === 0 ? 6 : 0);
        }
    }
    return new Side('', array_map(fn ($hours) => Requests::sum($hours), $byRoute), $byRoute);
}

$rounds = (int) getenv('XPROF_TEST_COMPARISONS') ?: 8;
$traffic = [
    'a few minutes each' => [[12], [12], 100],
    'a day, then the night' => [range(0, 21), range(22, 28), 150000],
    'the night, then the morning, of a quiet site' => [range(0, 8), range(9, 12), 30],
    'a day, then its busiest hour' => [range(12, 35), [36], 1500000],
];
// A slower tail shows only among some hundreds of requests.
$changes = [['all' => 2], ['failed' => 0.2], ['queries' => 30], ['tail' => 4]];
mt_srand(1);
foreach ($traffic as $name => [$early, $late, $count]) {
    $false = $missed = 0;
    for ($round = 0; $round < $rounds; $round++) {
        $before = side($early, $count);
        $verdicts = fn (array $change) => array_column((new Deploy($before, side($late, $count, $change)))->routes, 'verdict', 'route');
        $false += (int) (array_diff($verdicts([]), ['noise']) !== []);
        $missed += (int) ($verdicts($changes[$round % ($count > 1000 ? 4 : 3)])['/a'] !== 'worse');
    }
    $isFine = $false + $missed === 0 && !getenv('XPROF_TEST_COMPARISONS');
    echo "$name: ", $isFine ? 'fine' : "$false false and $missed missed in $rounds", "\n";
}
?>
--EXPECT--
a few minutes each: fine
a day, then the night: fine
the night, then the morning, of a quiet site: fine
a day, then its busiest hour: fine
