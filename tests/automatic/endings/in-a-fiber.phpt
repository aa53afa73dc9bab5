--TEST--
The profile is saved when the script ends inside a fiber
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

foreach (['exit;', 'eval("function leaf() {}");'] as $ending) {
    $code = "(new Fiber(function () { leaf(); $ending }))->start();";
    show_saved(run_saving(['xprof.auto_start=1', 'display_errors=0'], $code));
}
?>
--EXPECT--
saved: leaf 1
(status 255)
saved: leaf 1; The script ended with a fatal error.
