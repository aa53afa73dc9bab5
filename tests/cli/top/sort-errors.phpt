--TEST--
A metric that is unknown, or was not recorded, is an error and not zero
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

echo xprof('top', '--sort', 'speed', shop());
echo xprof('top', '--sort', 'self_at_peak', shop());
?>
--EXPECT--
! xprof: there is no metric 'speed': use ct, wt, cpu, mu, pmu, alloc, alloc_ct, live, live_ct, at_peak, or one of them after self_; see `xprof top --help`
(2)
! xprof: the profile has no at_peak (bytes held at the peak); record it with `xprof run --flags +heap`
(2)
