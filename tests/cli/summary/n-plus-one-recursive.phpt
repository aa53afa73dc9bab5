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
echo section(xprof('summary', profile('p.xprof', $stacks, ['flags' => 128]))->out, 'N+1');
?>
--EXPECT--
N+1: one statement many times, where one for all the rows may do
  sql::SELECT parent FROM tree
    ran 15 times (1.50 ms) in a loop of App\ancestors
