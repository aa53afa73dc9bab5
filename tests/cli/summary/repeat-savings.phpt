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
?>
--EXPECT--
{"n_plus_one":2850}
{"duplicate_query":6650}
