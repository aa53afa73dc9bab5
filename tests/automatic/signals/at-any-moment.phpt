--TEST--
A signal at any moment of a busy worker ends it, and leaves only whole files
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$code = 'echo "ready\n"; while (true) { xprof_auto_start(); leaf(); xprof_auto_save(); }';
for ($round = 0; $round < 12; $round++) {
    ob_start();
    interrupt(15, ['xprof.max_files=3'], $code);
    echo preg_replace('/^(no profile|saved: leaf [01](; A signal ended the script\.)?)\n/m', '', ob_get_clean());
}
?>
--EXPECT--
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
ended by signal 15
