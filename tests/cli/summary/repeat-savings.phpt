--TEST--
A repeated statement saves the work that goes with it, but not what its remedy must still do
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$template = 'App\page;run_init::row.php';
$load = "$template;Orm\\Model::load";
profile('a.xprof', [
    $template => ['ct' => 20, 'wt' => 50000],
    $load => ['ct' => 20, 'wt' => 2000],
    "$load;Orm\\Model::boot" => ['wt' => 7000],
    "$load;Orm\\Model::newFromBuilder" => ['ct' => 60, 'wt' => 4000],
    "$load;PDO::prepare" => ['ct' => 20, 'wt' => 300],
    "$load;PDO::prepare;sql::AUTHOR" => ['ct' => 0, 'wt' => 400],
    "$load;PDOStatement::execute" => ['ct' => 20, 'wt' => 300],
    "$load;PDOStatement::execute;sql::AUTHOR" => ['ct' => 20, 'wt' => 600],
], ['flags' => XPROF_FLAGS_IO]);
$file = json_decode(file_get_contents('a.xprof'), true);
$file['places'] = [['App\page', 'src/App.php', 10]];
$file['backtraces'] = [[array_search('sql::AUTHOR', array_column($file['functions'], 0)), 20, 0, 1_000_000, 1_000_000, 0]];

// Of 20 executions 19 go, each with 50 µs of its own and 100 µs of the ORM's. A cache also spares 200 µs of hydration.
foreach ([[20, 19, 0], [20, 0, 19]] as $repeats) {
    file_put_contents('a.xprof', json_encode($file + ['repeats' => [$repeats]]));
    $findings = array_column(xprof_json('summary', 'a.xprof')['findings'], 'saving', 'code');
    echo json_encode(array_diff_key($findings, ['hot_spot' => true])), "\n";
}

// In a folder the work is the mean of all runs, also if the statements of the worst one took ten times as long.
$save = function (string $path, array $stacks, int $weight = 1) {
    $file = json_decode(file_get_contents(profile($path, $stacks, ['flags' => XPROF_FLAGS_IO, 'weight' => $weight])), true);
    $ns = 1000 * reset($stacks)['wt'];
    $file['backtraces'] = [[array_search('sql::AUTHOR', array_column($file['functions'], 0)), 20, 0, $ns, $ns, 0]];
    file_put_contents($path, json_encode($file + ['places' => [['App\page', 'src/App.php', 10]], 'repeats' => [[20, 19, 0]]]));
};
$loop = fn (int $us) => ["$load;sql::AUTHOR" => ['ct' => 20, 'wt' => $us], $load => ['ct' => 20, 'wt' => 2000]];
$save('day/usual.xprof', $loop(200), 99);
$save('day/worst.xprof', $loop(2000));
echo json_encode(array_column(xprof_json('summary', 'day')['findings'], 'saving', 'code')), "\n";

// A function that runs the statement in few of its calls is not part of the N+1, and can be a hot spot.
$rights = 'App\form;Orm\rights';
$save('a.xprof', $loop(2000) + [
    $rights => ['ct' => 50, 'wt' => 40000],
    "$rights;sql::OTHER" => ['ct' => 50, 'wt' => 1],
    "$rights;sql::AUTHOR" => ['wt' => 10],
]);
echo json_encode(array_column(xprof_json('summary', 'a.xprof')['findings'], 'code')), "\n";

// Nor is one that happens to run it once, however long it takes.
$save('a.xprof', $loop(2000) + ['App\page;Orm\boot' => ['wt' => 30000], 'App\page;Orm\boot;sql::AUTHOR' => ['wt' => 10]]);
echo array_column(xprof_json('summary', 'a.xprof')['findings'], 'saving', 'code')['n_plus_one'], "\n";
?>
--EXPECT--
{"n_plus_one":2850}
{"duplicate_query":6650}
{"n_plus_one":210710}
["hot_spot","n_plus_one"]
3800
