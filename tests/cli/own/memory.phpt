--TEST--
Under a framework, memory that many library functions took is added up for the user's function that called them
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$heap = fn (int $bytes) => array_fill_keys(['alloc', 'alloc_ct', 'live', 'live_ct', 'at_peak'], $bytes) + ['wt' => 10];
$stacks = ['App\cache' => $heap(500), 'App\export;Orm\hydrate' => $heap(240)];
for ($i = 0; $i < 60; $i++) {
    $stacks["App\\export;Orm\\step$i"] = $heap(5);
    $stacks["App\\export;Orm\\step$i;str_repeat"] = $heap(1);
}
echo section(xprof('summary', profile('p.xprof', $stacks))->out, 'Who held');
?>
--EXPECT--
Who held the memory at its peak: 1.07 KiB
   self      %  function    its largest part is in
  600 B  54.5%  App\export  Orm\hydrate
  500 B  45.5%  App\cache
  About as much was still held at the end.
