--TEST--
A run of the real Xdebug has exact calls, totals that count recursion once, and callgrind_annotate's self costs
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!getenv('XPROF_TEST_PEERS'), 'needs XPROF_TEST_PEERS');
skip_if(!exec('command -v callgrind_annotate'), 'needs callgrind_annotate');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

function record(int $compression): string
{
    $folder = scratch();
    $command = [
        PHP_BINARY, '-n', '-dzend_extension=' . getenv('XPROF_TEST_PEERS') . '/xdebug.so', '-dxdebug.mode=profile',
        "-dxdebug.output_dir=$folder",
        "-dxdebug.use_compression=$compression", file_with('<?php require $argv[1]; program();'), __DIR__ . '/peers.inc',
    ];
    exec(implode(' ', array_map(escapeshellarg(...), $command)));
    return glob("$folder/*")[0];
}

$functions = Xprof\Profile::load($file = record(0))->functions();
exec('callgrind_annotate --threshold=100 --auto=no --show-percs=no ' . escapeshellarg($file), $lines);
$theirs = [];
foreach (preg_grep('/^ *[\d,]+ +[\d,]+ +[^:]+:/', $lines) as $line) {
    [$time, $bytes, $name] = preg_split('/ +/', trim(str_replace(',', '', $line)), 3);
    $name = preg_replace('/^(php:internal:php::|[^:]+:)/', '', $name);
    $name = strtr($name, ['->' => '::', '{main}' => 'main()', 'require::' => 'run_init::']);
    $theirs[$name] = [intdiv((int) $time, 100), (int) $bytes];
}
var_dump(count($theirs) > 15, $theirs == array_map(fn ($row) => [$row['self_wt'], $row['self_mu']], $functions));

foreach ([$functions, Xprof\Profile::load(record(1))->functions()] as $rows) {
    echo "{$rows['walk']['ct']} {$rows['is_even']['ct']} {$rows['next']['ct']} {$rows['spin']['ct']} ";
    $apart = array_column(array_intersect_key($rows, array_flip(['walk', 'is_even', 'Rows::count'])), 'wt');
    var_dump($rows['walk']['wt'] >= 4000 && array_sum($apart) < $rows['program']['wt']);
}
?>
--EXPECT--
bool(true)
bool(true)
7 3 2 6 bool(true)
7 3 2 6 bool(true)
