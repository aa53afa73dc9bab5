--TEST--
A recursion that runs one statement at each level is an N+1
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

for ($depth = 1; $depth <= 15; $depth++) {
    $stacks[str_repeat('App\ancestors;', $depth) . 'sql::SELECT parent FROM tree'] = ['wt' => 100];
}
echo section(xprof('summary', profile('p.xprof', $stacks, ['flags' => 128]))->out, 'What to fix');
?>
--EXPECT--
What to fix
  1. N+1 at src/App.php:7: saves 1.40 ms (93.3%)
     App\ancestors runs sql::SELECT parent FROM tree 15 times, for 1.50 ms (100%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
