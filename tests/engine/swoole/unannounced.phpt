--TEST--
Where coroutines switch without telling PHP, the observer is not used, and a profile says so
--SKIPIF--
<?php require __DIR__ . '/stand_in.inc'; skip_without_stand_in(); ?>
--FILE--
<?php
require __DIR__ . '/stand_in.inc';

in_every_setup(stand_in('openswoole', '26.2.0'), '
    co_create(fn () => co_wait()); co_create(function () { co_wait(); co_wait(); }); co_run();
    try {
        xprof_enable();
        echo implode("\n", xprof_stop()->meta()["notes"]), "\n";
    } catch (Xprof\Exception $e) {
        echo $e->getMessage(), "\n";
    }');
?>
--EXPECTF--
Callers in coroutines may be wrong, because OpenSwoole switches coroutines without telling PHP, unless openswoole.use_fiber_context is on.
but also
%s because OpenSwoole switches coroutines without telling PHP, unless openswoole.use_fiber_context is on%S
