--TEST--
A pattern adds its functions up, and what one of them spends in another counts once
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', ['App\a' => ['wt' => 10], 'App\a;f;App\b' => ['ct' => 2, 'wt' => 20], 'App\b;g' => ['wt' => 5]]);
$json = xprof_json('check', 'p.xprof', '--max', 'App\*:wt=1', '--max', 'App\*:self_wt=1', '--max', 'App\*:ct=1');
echo implode(' ', array_column($json['files'][0]['budgets'], 'value')), "\n";
?>
--EXPECT--
35 30 4
