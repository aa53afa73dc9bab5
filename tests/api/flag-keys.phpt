--TEST--
Each flag adds its keys, in one order, to every edge
--FILE--
<?php
require __DIR__ . '/../show.inc';

foreach ([0, XPROF_FLAGS_NO_BUILTINS, XPROF_FLAGS_CPU, XPROF_FLAGS_MEMORY, XPROF_FLAGS_MEMORY | XPROF_FLAGS_CPU] as $flags) {
    xprof_enable($flags);
    leaf();
    $edges = xprof_disable();
    $keys = array_unique(array_map(fn ($edge) => implode(',', array_keys(array_filter($edge, 'is_int'))), $edges));
    echo $flags, ' ', implode(' or ', $keys), "\n";
}
?>
--EXPECT--
0 ct,wt
1 ct,wt
2 ct,wt,cpu
4 ct,wt,mu,pmu
6 ct,wt,cpu,mu,pmu
