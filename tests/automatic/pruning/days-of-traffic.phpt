--TEST--
After days at 200 requests a second, 1,000 files have each route and release, and their sums are those of the traffic
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
// Plants the files that the recommended settings would save, named as src/spool/name.h says, and has xprof prune them.
require __DIR__ . '/../automatic.inc';
require __DIR__ . '/../../counters/records.inc';

const DAYS = 4, STEP_HOURS = 3, ROUTES = 30, SLOW_US = 500_000, KEEP_RATE = 1000;
/** Each route's requests in a step have these few durations, as multiples of its median, in these shares. */
const SHAPE = [[0.5, 0.1], [0.7, 0.2], [1, 0.4], [1.4, 0.2], [2, 0.0899], [4, 0.01], [60, 0.0001]];

mt_srand((int) getenv('XPROF_TEST_SEED') ?: 1);
$fraction = fn () => mt_rand(1, 1 << 30) / (1 << 30);

function magnitude(float $number): int
{
    $doublings = (int) log($number, 2);
    return 8 * ($doublings - 1) + (int) (8 * $number / 2 ** $doublings);
}

function work(string $route, int $duration): string
{
    return ($duration >= SLOW_US ? 'slow' : 'usual') . $route;
}

function name(int $at_us, int $kind, string $group, int $duration, float $luck): string
{
    $bits = $kind << 62 | magnitude($duration) << 54 | magnitude($luck) << 46 | (crc32($group) & 0x3FFFFF) << 24 | mt_rand(0, 1023) << 14;
    $bits |= crc32(pack('P', $bits)) & 0x3FFF;
    return sprintf('xprof-auto-%s-%06d-%016x.xprof', gmdate('Ymd-His', intdiv($at_us, 1_000_000)), $at_us % 1_000_000, $bits);
}

$folder = scratch();
$counters = Counters\folder_in($folder);
$first_hour = intdiv(time(), 3600) - 24 * DAYS;
$saved = $truth = $slowest = [];
for ($hour = $first_hour; $hour < $first_hour + 24 * DAYS; $hour += STEP_HOURS) {
    $release = $hour < $first_hour + 48 ? 'old' : 'new';
    $plant = function (string $route, int $duration, int $weight, int $kind = 0) use ($folder, $hour, $release, $fraction, &$saved) {
        $at_us = $hour * Counters\HOUR_US + mt_rand(0, Counters\HOUR_US - 1);
        $name = name($at_us, $kind, "$route $release", $duration, $weight / $fraction());
        touch("$folder/$name", intdiv($at_us, 1_000_000));
        $saved[$name] = compact('route', 'release', 'duration', 'weight', 'kind', 'at_us');
    };
    $records = '';
    for ($number = 0; $number < ROUTES; $number++) {
        // The first has half of the traffic, and the last a request or two.
        $route = "/route$number";
        $requests = (int) (100 * 3600 * STEP_HOURS * 0.5 ** $number) + 2;
        $counts = [];
        foreach (SHAPE as [$multiple, $share]) {
            $duration = (int) (10_000 * (1 + $number % 5) * $multiple * (0.9 + 0.2 * $fraction()));
            $counts[$duration] = (int) ($requests * $share + $fraction());
            $one_in = $duration >= SLOW_US ? 1 : min(KEEP_RATE, intdiv($requests, 20) + 1);
            // To be quick, it plants a tenth of a busy route's typical profiles.
            $one_in *= $one_in === KEEP_RATE ? 10 : 1;
            for ($kept = (int) ($counts[$duration] / $one_in + $fraction()); $kept > 0; $kept--) {
                $plant($route, $duration, $one_in);
                $slowest["$route $release"] = max($slowest["$route $release"] ?? 0, $duration);
            }
        }
        foreach (array_filter($counts) as $duration => $count) {
            $figures = Counters\numbers($duration, $duration * $count, 0, 0, 0, 0, 0, 0, 0, Counters\bucket($duration), $count);
            $records .= Counters\record($route, $figures, $hour * Counters\HOUR_US, $release, span: Counters\HOUR_US - 1);
            $work = work($route, $duration);
            $truth[$work] = [($truth[$work][0] ?? 0) + $count, ($truth[$work][1] ?? 0) + $count * $duration];
        }
    }
    $hour === $first_hour + 48 && $plant('/route0', 90_000_000, 1, kind: 2);
    $hour === $first_hour && $plant('/route1', 10_000, 1, kind: 3);
    file_put_contents("$counters/$hour-0.log", $records);
    echo php(["xprof.output_dir=$folder", 'xprof.counters_days=0'], 'xprof_auto_start(); unlink(xprof_auto_save());');
}

$left = array_intersect_key($saved, array_flip(names_in($folder)));
$groups = [];
foreach ($left as $name => $file) {
    $groups["$file[route] $file[release]"][] = $file['duration'];
    $meta = ['flags' => 0, 'weight' => $file['weight'], 'duration' => $file['duration'] * 1000, 'started_at_us' => $file['at_us']];
    $meta += ['min_duration_ms' => SLOW_US / 1000, 'keep_rate' => KEEP_RATE, 'labels' => [['route', $file['route']], ['release', $file['release']]]];
    file_put_contents("$folder/$name", json_encode([
        'format' => 'xprof', 'version' => 1, 'meta' => $meta, 'metrics' => ['ct', 'wt'], 'functions' => [['main()', '', 0], [work($file['route'], $file['duration']), '', 0]],
        'edges' => [[-1, 0, 0, 0, 1, $meta['duration']], [0, 0, 1, 0, 1, $meta['duration']]],
    ]) . "\n");
}
$typical = fn (array $durations, string $group) => count(array_filter($durations, fn ($each) => $each < 23_000 * (1 + (int) substr($group, 6) % 5)));
ksort($saved);
echo json_encode([
    'files' => count($left),
    'groups' => count($groups),
    'fewest typical' => min(3, ...array_map($typical, $groups, array_keys($groups))),
    'with about their slowest' => count(array_filter($groups, fn ($durations, $group) => max($durations) > $slowest[$group] / 2, ARRAY_FILTER_USE_BOTH)),
    'latest lost' => count(array_diff_key(array_slice($saved, -240), $left)),
    'kinds' => array_values(array_filter(array_column($left, 'kind'))),
]), "\n";

$sum = scratch() . '/sum.xprof';
echo preg_replace('/\d{4}-[\d :-]+|Saved .*\n/', '', output_of(php_command([], __DIR__ . '/../../../bin/xprof', 'merge', '-o', $sum, $folder)));
$counts = $errors = [];
foreach (Xprof\Profile::load($sum)->functions() as $work => $figures) {
    if (($truth[$work][0] ?? 0) > 100) {
        $both = [abs($figures['ct'] / $truth[$work][0] - 1), abs($figures['wt'] / $truth[$work][1] - 1)];
        array_push($errors, ...$both);
        $counts[] = str_starts_with($work, 'usual') ? $both[0] : 0;
    }
}
getenv('XPROF_TEST_SEED') && printf("%d planted; largest errors %.3f and %.3f\n", count($saved), max($counts), max($errors));
// Where no profile is left of the requests at two and four times the median, they count as typical ones, not as slow ones.
var_dump(count($counts) > 20, max($counts) < 0.03, max($errors) < 0.15);
?>
--EXPECT--
{"files":984,"groups":60,"fewest typical":3,"with about their slowest":60,"latest lost":0,"kinds":[3]}
Note: The profiles are weighted to stand for the requests counted since UTC.
bool(true)
bool(true)
bool(true)
