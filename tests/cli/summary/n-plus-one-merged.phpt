--TEST--
One statement in each of many requests is no N+1, and a loop in one of them still is
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    '' => ['ct' => 1000],
    'App\session' => ['ct' => 1000],
    'App\session;sql::SELECT * FROM sessions' => ['ct' => 1000, 'wt' => 9000],
    'App\export;sql::SELECT * FROM lines' => ['ct' => 30, 'wt' => 3000],
], ['flags' => 128, 'runs' => 1000]);
echo section(xprof('summary', 'p.xprof')->out, 'N+1');
?>
--EXPECT--
N+1: one statement many times, where one for all the rows may do
  sql::SELECT * FROM lines
    ran 30 times (3.00 ms) in a loop of App\export
