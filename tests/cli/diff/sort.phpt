--TEST--
--sort means in diff what it means in top: the total, or with self_ the own cost
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('a.xprof', ['f' => ['wt' => 100], 'f;g' => ['wt' => 100]]);
profile('b.xprof', ['f' => ['wt' => 90], 'f;g' => ['wt' => 140]]);
echo section(xprof('diff', '--sort', 'wt', 'a.xprof', 'b.xprof')->out, 'Worse');
echo section(xprof('diff', '--sort', 'self_wt', 'a.xprof', 'b.xprof')->out, 'Worse');
foreach (['wt', 'self_wt'] as $key) {
    $functions = xprof_json('diff', '--sort', $key, 'a.xprof', 'b.xprof')['functions'];
    echo implode(' ', array_map(fn ($row) => "{$row['name']}={$row['change'][$key]}", $functions)), "\n";
}
?>
--EXPECT--
Worse: total wall time
  before   after  change       %  calls  function
  100 µs  140 µs  +40 µs  +40.0%   same  g
  200 µs  230 µs  +30 µs  +15.0%   same  main()
  200 µs  230 µs  +30 µs  +15.0%   same  f
Worse: self wall time
  before   after  change       %  calls  function
  100 µs  140 µs  +40 µs  +40.0%   same  g
g=40 main()=30 f=30
g=40 f=-10 main()=0
