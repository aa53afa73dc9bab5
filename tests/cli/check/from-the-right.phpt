--TEST--
A budget is read from the right, so a name may hold : and =
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$name = 'sql::SELECT a FROM t WHERE b:wt=1';
profile('p.xprof', [$name => ['ct' => 21, 'wt' => 1, 'mu' => 0, 'pmu' => 3 << 19]], ['flags' => 128]);
$answer = xprof_json('check', 'p.xprof', '--max', "$name:ct=21", '--max', 'sql::*:ct=20', '--max', 'main():pmu=1.5M');
foreach ($answer['files'][0]['budgets'] as $row) {
    echo json_encode([$row['budget'], $row['ok'], $row['value'], $row['max']]), "\n";
}
?>
--EXPECT--
["sql::SELECT a FROM t WHERE b:wt=1:ct=21",true,21,21]
["sql::*:ct=20",false,21,20]
["main():pmu=1.5M",true,1572864,1572864]
