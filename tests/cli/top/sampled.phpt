--TEST--
A sampled profile has samples, not calls
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$stacks = ['App\a' => ['ct' => 1, 'wt' => 10000], 'App\a;App\b' => ['ct' => 3, 'wt' => 30000]];
echo xprof('top', profile('p.xprof', $stacks, ['flags' => 256]));
?>
--EXPECT--
40.0 ms, 4 samples

Wall time, by self cost
     self      %    total      %  samples  function
  30.0 ms  75.0%  30.0 ms  75.0%        3  App\b
  10.0 ms  25.0%  40.0 ms   100%        4  App\a
     0 µs   0.0%  40.0 ms   100%        4  main()
