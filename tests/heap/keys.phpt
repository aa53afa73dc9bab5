--TEST--
ALLOC and HEAP add their keys, and HEAP implies ALLOC and STACKS
--FILE--
<?php
foreach ([XPROF_FLAGS_ALLOC, XPROF_FLAGS_HEAP, XPROF_FLAGS_HEAP | XPROF_FLAGS_MEMORY] as $flags) {
    xprof_enable($flags);
    $profile = xprof_stop();
    echo implode(',', array_keys($profile->edges()['main()'])), ' ', $profile->meta()['flags'], "\n";
}
?>
--EXPECT--
ct,wt,alloc,alloc_ct 16
ct,wt,alloc,alloc_ct,live,live_ct,at_peak 56
ct,wt,mu,pmu,alloc,alloc_ct,live,live_ct,at_peak 60
