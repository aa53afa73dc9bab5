--TEST--
The statements of a deep recursion are analysed in memory that grows with the tree, not with its square
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

require dirname(XPROF, 2) . '/cli/autoload.php';

const DEPTH = 5000;
$functions = [['main()', '', 0], ['App\even', 'app.php', 1], ['App\odd', 'app.php', 2], ['sql::SELECT 1', '', 0]];
$nodes = [[-1, 0, 1, DEPTH * 1000]];
$edges = [[-1, 0, 0, 0, 1, DEPTH * 1000]];
for ($level = 0, $parent = 0, $caller = [0, 0]; $level < DEPTH; $level++) {
    $callee = [1 + $level % 2, intdiv($level, 2)];
    array_push($nodes, [$parent, $callee[0], 1, (DEPTH - $level) * 1000], [$parent = count($nodes), 3, 1, 1000]);
    array_push($edges, [...$caller, ...$callee, 1, (DEPTH - $level) * 1000], [...$callee, 3, 0, 1, 1000]);
    $caller = $callee;
}
$file = json_decode(file_get_contents(profile('p.xprof', ['f' => ['wt' => 1]])), true);
file_put_contents('p.xprof', json_encode(compact('functions', 'nodes', 'edges') + $file));

$statements = (new Xprof\Cli\Analysis\Figures(Xprof\Profile::load('p.xprof')))->statements();
foreach ($statements->repeated as $row) {
    echo "{$row['name']} {$row['ct']} {$row['wt']} {$row['caller']} {$row['loop']}", "\n";
}
var_dump(memory_get_peak_usage() < DEPTH * 4000);
?>
--EXPECT--
sql::SELECT 1 2500 2500 App\even App\even
sql::SELECT 1 2500 2500 App\odd App\odd
bool(true)
