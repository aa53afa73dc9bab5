--TEST--
Each file is checked by itself, and a merged one per run
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('runs/1.xprof', ['f' => ['ct' => 4, 'wt' => 1]]);
profile('runs/2.xprof', ['f' => ['ct' => 6, 'wt' => 1]]);
profile('runs/3.xprof', ['f' => ['ct' => 9, 'wt' => 1]], ['runs' => 2]);
$json = xprof_json('check', 'runs', '--max', 'f:ct=5');
echo json_encode($json['ok']), "\n", implode(' ', array_column(array_column($json['files'], 'meta'), 'runs')), "\n";
foreach ($json['files'] as $file) {
    echo json_encode(array_diff_key($file, ['meta' => 0])), "\n";
}
?>
--EXPECT--
false
1 1 2
{"file":"runs\/1.xprof","ok":true,"budgets":[{"budget":"f:ct=5","ok":true,"value":4,"max":5,"matched":1}],"notes":[]}
{"file":"runs\/2.xprof","ok":false,"budgets":[{"budget":"f:ct=5","ok":false,"value":6,"max":5,"matched":1}],"notes":[]}
{"file":"runs\/3.xprof","ok":true,"budgets":[{"budget":"f:ct=5","ok":true,"value":4.5,"max":5,"matched":1}],"notes":["The figures are the mean of 2 runs."]}
