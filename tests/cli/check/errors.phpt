--TEST--
A budget that cannot be judged is an error, never a pass
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['main()', 'App\Cart::total=5', 'f:time=5', 'f:wt=5M', 'f:ct=5ms', 'f:mu=-1', 'f:alloc=1K'] as $budget) {
    echo xprof('check', shop(), '--max', $budget);
}
echo xprof('check', profile('s.xprof', ['f' => ['ct' => 1, 'wt' => 1]], ['flags' => 256]), '--max', 'f:ct=5');
?>
--EXPECT--
! xprof: 'main()' is not a budget: write FUNCTION:METRIC=N, as in 'main():wt=50ms'; see `xprof check --help`
(2)
! xprof: 'App\Cart::total=5' is not a budget: write FUNCTION:METRIC=N, as in 'main():wt=50ms'; see `xprof check --help`
(2)
! xprof: there is no metric 'time': use ct, wt, cpu, mu, pmu, alloc, alloc_ct, live, live_ct, at_peak, or one of them after self_; see `xprof check --help`
(2)
! xprof: a budget for wt must be a time such as 800us, 50ms or 1.5s, not '5M'; see `xprof check --help`
(2)
! xprof: a budget for ct must be a plain number, not '5ms'; see `xprof check --help`
(2)
! xprof: a budget for mu must be a size such as 512, 64K or 8M, not '-1'; see `xprof check --help`
(2)
! xprof: shop.xprof has no alloc (bytes allocated); record it with `xprof run --flags +alloc`
(2)
! xprof: s.xprof is sampled, so it has no calls to count; record it without the sample flag
(2)
