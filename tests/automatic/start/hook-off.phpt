--TEST--
With xprof.hook=off an automatic profile logs one line, and the script runs
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$prepend = 'auto_prepend_file=' . dirname(__DIR__, 3) . '/prepend.php';
show_saved(run_saving(['xprof.hook=off', 'xprof.auto_start=1', $prepend], 'var_dump(xprof_enabled());'));
?>
--EXPECT--
xprof: cannot start an automatic profile, because xprof.hook is off
bool(false)
no profile
