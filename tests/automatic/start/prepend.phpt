--TEST--
prepend.php profiles the script, once even beside xprof.auto_start
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$prepend = 'auto_prepend_file=' . dirname(__DIR__, 3) . '/prepend.php';
show_saved(run_saving([$prepend], 'leaf();'));
show_saved(run_saving([$prepend, 'xprof.auto_start=1'], 'leaf();'));
?>
--EXPECT--
saved: leaf 1
saved: leaf 1
