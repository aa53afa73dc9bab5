--TEST--
show folds recursion and counts no cost twice
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    'App\expr' => ['wt' => 10],
    'App\expr;App\group' => ['wt' => 20],
    'App\expr;App\group;App\expr' => ['ct' => 2, 'wt' => 30],
    'App\expr;App\group;App\expr;App\group' => ['ct' => 3, 'wt' => 40],
    'App\expr;App\group;App\expr;trim' => ['wt' => 5],
]);
foreach (['expr', 'group'] as $name) {
    $json = xprof_json('show', $name, 'p.xprof');
    foreach (['callers', 'callees'] as $side) {
        foreach ($json[$side] as $row) {
            echo "$name $side: ", implode(' ', $row), "\n";
        }
    }
}
echo section(xprof('show', 'expr', 'p.xprof')->out, 'Callers'), section(xprof('show', 'group', 'p.xprof')->out, 'Callers');
?>
--EXPECT--
expr callers: main() 1 105 0
expr callers: App\group 2 75 0
expr callees: App\group 4 95 3
expr callees: trim 1 5 0
group callers: App\expr 4 95 3
group callees: App\expr 2 75 0
Callers
    time  % of it  calls  function
  105 µs     100%      1  main()
   75 µs    71.4%      2  App\group
Callers
   time  % of it  calls  recursive  function
  95 µs     100%      4          3  App\expr
