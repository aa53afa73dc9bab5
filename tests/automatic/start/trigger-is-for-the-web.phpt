--TEST--
The trigger does nothing on the command line
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$environment = ['HTTP_X_XPROF' => 'sesame', 'HTTP_COOKIE' => 'XPROF=sesame'];
show_saved(run_saving(['xprof.trigger_key=sesame'], 'leaf();', $environment));
?>
--EXPECT--
no profile
