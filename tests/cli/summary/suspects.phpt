--TEST--
Single runs' findings are ranked by their cost over all the traffic, in memory that does not grow with the files
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

use Xprof\Cli\Analysis\Suspects;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Profile;

// Each of 30 routes has an N+1 of its own. That of /r/a is the smallest, but its requests are the commonest.
foreach (range(0, 59) as $i) {
    [$route, $rows] = [str_repeat('a', $i % 30 + 1), 10 + $i];
    $stacks = ["App\\page_$route" => ['wt' => 900], "App\\page_$route;sql::SELECT $route" => ['ct' => $rows, 'wt' => 10 * $rows]];
    request("day/$i.xprof", "GET /r/$route", 1, ['flags' => XPROF_FLAGS_IO, 'weight' => $i % 30 ? 1 : 100], $stacks);
}
echo implode(' ', array_column(xprof_json('summary', 'day')['findings'], 'worst')), " saves over 1%\n";
$tally = new Tally([], Profile::load(...));
array_map(static fn (int $i) => $tally->add("day/$i.xprof", Profile::load("day/$i.xprof")), range(0, 59));
echo implode(' ', array_column(array_column($tally->findings(), 'occurrence'), 'worst')), "\n";

// Without reading a file again, as if they had all been pruned.
[$tally, $suspects] = [new Tally(), new Suspects([], null)];
foreach (range(0, 59) as $i) {
    $tally->add("day/$i.xprof", $profile = Profile::load("day/$i.xprof"));
    $suspects->add($tally->runs[$i], (string) $tally->runs[$i]->route(), $profile);
}
$first = $suspects->found()[0];
echo json_encode([$first['finding']->text(), $first['files'], $first['cost'], $first['routes']]), "\n";
echo json_encode($tally->routeTimes->of('sql::SELECT a')), count($tally->routeTimes->of('main()')), "\n";

$before = memory_get_usage();
foreach (range(1, 1000) as $i) {
    $suspects->add($tally->runs[$i % 60], 'route', Profile::load('day/' . $i % 60 . '.xprof'));
}
var_dump(memory_get_usage() - $before < 50_000);
?>
--EXPECT--
day/30.xprof saves over 1%
day/30.xprof day/59.xprof day/58.xprof day/57.xprof day/56.xprof
["App\\page_a runs sql::SELECT a 40 times, for 400 \u00b5s (30.8%).",2,50000,["\/r\/a"]]
{"\/r\/a":50000}30
bool(true)
