--TEST--
diff --json has before, after and change, per run
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('a.xprof', ['f' => ['ct' => 3, 'wt' => 100], 'g' => ['ct' => 2, 'wt' => 20]], ['runs' => 2]);
profile('b.xprof', ['f' => ['ct' => 2, 'wt' => 55], 'g' => ['wt' => 1]]);
$json = xprof_json('diff', '-n2', 'a.xprof', 'b.xprof');
echo implode("\n", array_map(json_encode(...), [$json['totals'], ...$json['functions']])), "\n";
?>
--EXPECT--
{"before":{"ct":3,"wt":60},"after":{"ct":4,"wt":56},"change":{"ct":1,"wt":-4}}
{"name":"g","before":{"ct":1,"wt":10,"self_wt":10},"after":{"ct":1,"wt":1,"self_wt":1},"change":{"ct":0,"wt":-9,"self_wt":-9}}
{"name":"f","before":{"ct":1.5,"wt":50,"self_wt":50},"after":{"ct":2,"wt":55,"self_wt":55},"change":{"ct":0.5,"wt":5,"self_wt":5}}
