<?php
require __DIR__ . '/../command.inc';

profile('a.xprof', ['f' => ['ct' => 3, 'wt' => 100], 'g' => ['ct' => 2, 'wt' => 20]], ['runs' => 2]);
profile('b.xprof', ['f' => ['ct' => 2, 'wt' => 55], 'g' => ['wt' => 1]]);
$json = xprof_json('diff', '-n2', 'a.xprof', 'b.xprof');
echo implode("\n", array_map(json_encode(...), [$json['totals'], ...$json['functions']])), "\n";
?>
