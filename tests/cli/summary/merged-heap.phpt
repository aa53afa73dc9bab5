--TEST--
What merged runs held is shown per run, and what they allocated as a sum
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$gc = array_fill_keys(['runs', 'wt', 'max_wt', 'roots', 'collected', 'weak_references', 'weak_map_entries'], 0);
$held = ['alloc' => 900, 'alloc_ct' => 1, 'live' => 300, 'live_ct' => 1, 'at_peak' => 600];
profile('p.xprof', ['App\load' => $held], ['runs' => 3, 'gc' => $gc, 'objects' => [['App\Row', 12]]]);
$out = xprof('summary', 'p.xprof')->out;
echo section($out, 'Who held'), section($out, 'Who still'), section($out, 'Objects'), section($out, 'Who allocated');
?>
--EXPECT--
Who held the memory at its peak: 200 B per run
   self     %  function
  200 B  100%  App\load
Who still held memory at the end: 100 B per run
   self     %  function
  100 B  100%  App\load
Objects alive at the end: 4 per run
  objects  class
        4  App\Row
Who allocated the most: 900 B
   self     %  function
  900 B  100%  App\load
