--TEST--
At xprof.max_memory recording stops, what was gathered stays, and the program goes on
--INI--
xprof.max_memory=64K
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n): int { return $n === 0 ? 0 : 1 + down($n - 1); }

for ($round = 0; $round < 2; $round++) {
    xprof_enable(XPROF_FLAGS_NO_BUILTINS);
    leaf();
    echo down(50000), "\n";
    (new Fiber('leaf'))->start();
    eval('usleep(20000);');
    var_dump(xprof_enabled());
    $edges = xprof_disable();
    check_sums($edges);
    echo $edges['main()==>leaf']['ct'], ' ', $edges['down@9==>down@10']['ct'], "\n";
    var_dump(count($edges) < 1000, $edges['main()==>{max_memory}']['wt'] >= 20000);
}
?>
--EXPECT--
50000
bool(true)
1 1
bool(true)
bool(true)
50000
bool(true)
1 1
bool(true)
bool(true)
