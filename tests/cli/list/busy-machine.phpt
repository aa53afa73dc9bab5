--TEST--
outliers says when slow runs waited for the CPU, and not when they waited for a server
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

$extras = [
    'interrupted' => ['App\page;App\sum' => ['wt' => 7000, 'cpu' => 1000], 'App\page;fread' => ['wt' => 2000]],
    'server' => ['App\page;fread' => ['wt' => 8000]],
];
foreach ($extras as $folder => $extra) {
    $usual = ['App\page' => ['wt' => 3000, 'cpu' => 2000], 'App\page;App\sum' => ['wt' => 1000, 'cpu' => 1000]];
    foreach (range(0, 19) as $run) {
        request("$folder/$run.xprof", 'GET /', $run === 7 ? 12 : 4, stacks: ($run === 7 ? $extra : []) + $usual);
    }
    echo "$folder: ", json_encode(xprof_json('outliers', $folder)['notes']), "\n";
}
?>
--EXPECT--
interrupted: ["For 75.0% of the extra time, plain PHP code waited, so the machine was probably busy. A function below may only be where a run was interrupted."]
server: []
