--TEST--
Of many files, top gives the same figures from the edges alone, and still the durations of concurrent requests
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$stacks = ['App\page;http::GET a/?' => ['ct' => 2, 'wt' => 20], 'App\page;http::{concurrent}' => ['wt' => 3000]];
$file = json_decode(file_get_contents(profile('a.xprof', $stacks, ['flags' => XPROF_FLAGS_IO])), true);
$file['places'] = [['App\page', 'src/App.php', 10]];
$file['backtraces'] = [[array_flip(array_column($file['functions'], 0))['http::GET a/?'], 2, 2, 20_000, 5_000_000, 0]];
mkdir('day');
foreach (range(1, 60) as $i) {
    file_put_contents("day/$i.xprof", json_encode($file));
}
xprof('merge', '-o', 'sum.xprof', 'day');
var_dump(xprof_json('top', 'day')['functions'] === xprof_json('top', 'sum.xprof')['functions']);
echo xprof_json('top', 'day')['meta']['stacks'], "\n";
echo strstr(xprof('top', 'day')->out, 'Note:');
?>
--EXPECT--
bool(true)
estimated
Note: http::GET a/? took 300 ms, alongside other requests. The wait counts once, as http::{concurrent}.
