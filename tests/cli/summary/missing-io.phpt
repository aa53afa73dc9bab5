--TEST--
Without the io flag, the summary suggests it if the database takes long or is called often
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require dirname(XPROF, 2) . '/cli/autoload.php';

$cases = [
    'slow' => [['App\page;PDOStatement::fetchAll' => ['wt' => 30000]], 0],
    'often' => [['App\page;mysqli_query' => ['ct' => 40, 'wt' => 800]], 0],
    'sampled' => [['App\page;Redis::get' => ['ct' => 30, 'wt' => 30000]], XPROF_FLAGS_SAMPLE],
    'little' => [['App\page;PDO::query' => ['ct' => 3, 'wt' => 800]], 0],
    'connecting' => [['App\page;PDO::__construct' => ['wt' => 30000]], 0],
    'with the flag' => [['App\page;PDO::commit' => ['wt' => 30000]], XPROF_FLAGS_IO],
];
foreach ($cases as $case => [$stacks, $flags]) {
    $path = profile('a.xprof', ['App\page' => ['wt' => 70000]] + $stacks, ['flags' => $flags]);
    $findings = Xprof\Cli\Analysis\Findings::of(new Xprof\Cli\Analysis\Figures(Xprof\Profile::load($path)));
    echo "$case: ", (array_column($findings, null, 'code')['missing_io'] ?? null)?->text() ?? 'nothing', "\n";
}
?>
--EXPECT--
slow: Queries and requests took 30.0 ms (30.0%), the largest part in PDOStatement::fetchAll. To see each one, its line and any N+1, add io to the flags.
often: 40 queries and requests took 800 µs (1.1%), the largest part in mysqli_query. To see each one, its line and any N+1, add io to the flags.
sampled: Queries and requests took 30.0 ms (30.0%), the largest part in Redis::get. To see each one, its line and any N+1, add io to the flags.
little: nothing
connecting: nothing
with the flag: nothing
