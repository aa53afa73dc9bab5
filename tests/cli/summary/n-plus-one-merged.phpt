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
echo section(xprof('summary', 'p.xprof')->out, 'What to fix');
?>
--EXPECT--
What to fix
  1. N+1 at src/App.php:7: saves 2.90 ms (24.2%)
     App\export runs sql::SELECT * FROM lines 30 times, for 3.00 ms (25.0%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
