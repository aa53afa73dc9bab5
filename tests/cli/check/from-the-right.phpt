--TEST--
A budget is read from the right, so a name may hold : and =
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$name = 'sql::SELECT a FROM t WHERE b:wt=1';
profile('p.xprof', [$name => ['ct' => 21, 'wt' => 1, 'mu' => 0, 'pmu' => 3 << 19]], ['flags' => 128]);
echo xprof('check', 'p.xprof', '--max', "$name:ct=21", '--max', 'sql::*:ct=20', '--max', 'main():pmu=1.5M');
?>
--EXPECT--
p.xprof
             spent       max  budget
  ok            21        21  sql::SELECT a FROM t WHERE b:wt=1:ct=21
  BROKEN        21        20  sql::*:ct=20
  ok      1.50 MiB  1.50 MiB  main():pmu=1.5M

Broken: 1 of 3 budgets
(1)
