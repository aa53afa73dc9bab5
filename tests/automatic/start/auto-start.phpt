--TEST--
xprof.auto_start profiles a script, and is off by default
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

show_saved(run_saving([], 'leaf();'));
foreach (['auto', 'observer'] as $hook) {
    show_saved(run_saving(['xprof.auto_start=1', "xprof.hook=$hook"], 'leaf(); leaf();'));
}
?>
--EXPECT--
no profile
saved: leaf 2
saved: leaf 2
