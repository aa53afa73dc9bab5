--TEST--
Sampling and tracing can follow one another
--FILE--
<?php

require __DIR__ . '/../sampling.inc';

function work() { spin(20); leaf(); }

for ($round = 0; $round < 2; $round++) {
    xprof_enable(XPROF_FLAGS_NO_BUILTINS, ['ignored_functions' => ['cpu_us']]);
    work();
    show(xprof_disable());
    start_sampling();
    work();
    show_stacks(xprof_stop(), 'spin');
}
?>
--EXPECT--
main() 1
main()==>work 1
work==>leaf 1
work==>spin 1
main() > work > spin
main() 1
main()==>work 1
work==>leaf 1
work==>spin 1
main() > work > spin
