--TEST--
After pruning, Merge, Compare and Outliers weigh the profiles by the counters, as the terminal's commands do
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';
require __DIR__ . '/../../counters/records.inc';

// Two hours have 400 and 100 requests of 10 ms, and four of 80 ms each. Of both kinds, pruning has left four an hour.
mkdir('spool');
$counters = Counters\folder_in('spool');
$first = intdiv(time(), 3600) - 3;
$files = [];
$save = function (int $hour, int $time, array $meta = []) use (&$files) {
    $meta += ['duration' => 1000 * $time, 'started_at_us' => $hour * Counters\HOUR_US + 5_000_000, 'labels' => [['route', '/']]];
    $files[] = 'file=' . basename(profile('spool/xprof-auto-' . count($files) . '.xprof', ['App\work' => ['wt' => $time]], $meta));
};
foreach ([$first => 400, $first + 1 => 100] as $hour => $count) {
    $figures = Counters\figures([...array_fill(0, $count, 10_000), ...array_fill(0, 4, 80_000), ...$hour === $first ? [900_000] : []]);
    file_put_contents("$counters/$hour-0.log", Counters\record('/', $figures, $hour * Counters\HOUR_US + 5_000_000));
    array_map(fn ($time) => $save($hour, $time), [...array_fill(0, 4, 10_000), ...array_fill(0, 4, 80_000)]);
}
$save($first, 900_000, ['cold' => 1]);
touch("$counters/pruned");
$server = new Served('spool');

$sum = fn (array $data) => [$data['meta']['runs'], $data['functions']['now']['wt'][0], $data['notes']];
$merged = $server->data('/report?' . implode('&', $files));
echo "all: {$merged['meta']['runs']} ", json_encode($sum($merged) === $sum(report_data('spool'))), "\n";

$compared = $server->data('/report?' . implode('&', [...$files, ...str_replace('file=', 'base=', $files)]));
echo "compared: {$compared['baseMeta']['runs']} and {$compared['meta']['runs']}\n";

$periods = $server->data('/?hour=' . 3600 * ($first + 1))['periods'];
$merged = $server->data('/report?' . implode('&', [...array_slice($files, 8, 8), ...preg_filter('/^/', 'where=', array_map(rawurlencode(...), $periods))]));
$inTerminal = report_data('spool', ...preg_filter('/^/', '--where=', $periods));
echo "one hour: {$merged['meta']['runs']} ", json_encode($sum($merged) === $sum($inTerminal)), "\n";

$where = fn (string $name, int $hour) => preg_filter('/^/', "$name=", array_map(rawurlencode(...), $server->data('/?hour=' . 3600 * $hour)['periods']));
$bases = [...str_replace('file=', 'base=', array_slice($files, 0, 8)), ...$where('baseWhere', $first)];
$compared = $server->data('/report?' . implode('&', [...array_slice($files, 8, 8), ...$where('where', $first + 1), ...$bases]));
foreach ([$compared, $server->data($compared['swap'])] as $data) {
    echo "two hours: {$data['baseMeta']['runs']} and {$data['meta']['runs']}\n";
}

$found = fn (array $data) => [round($data['routes'][0]['typical']), round($data['routes'][0]['slow']), $data['notes']];
foreach (['/outliers' => [], '/outliers?hour=' . 3600 * ($first + 1) => $periods] as $page => $where) {
    $served = $found($server->data($page));
    $inTerminal = json_decode(xprof('outliers', '--json', 'spool', ...preg_filter('/^/', '--where=', $where))->out, true);
    echo "outliers: $served[0] and $served[1] ", json_encode($served === $found($inTerminal)), "\n";
}
?>
--EXPECT--
all: 508 true
compared: 508 and 508
one hour: 104 true
two hours: 404 and 104
two hours: 104 and 404
outliers: 10000 and 80000 true
outliers: 10000 and 80000 true
