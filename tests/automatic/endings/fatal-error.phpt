--TEST--
The profile is saved after a fatal error, and says so without the message
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$endings = [
    'throw new Exception("secret");',
    'eval("function leaf() {}");',
    'eval("}");',
    'register_shutdown_function("error_clear_last"); eval("function leaf() {}");',
    'register_shutdown_function("xprof_auto_save"); eval("function leaf() {}");',
];
foreach ($endings as $ending) {
    show_saved(run_saving(['xprof.auto_start=1', 'display_errors=0'], "leaf(); $ending"));
}
?>
--EXPECT--
(status 255)
saved: leaf 1; The script ended with a fatal error.
(status 255)
saved: leaf 1; The script ended with a fatal error.
(status 255)
saved: leaf 1; The script ended with a fatal error.
(status 255)
saved: leaf 1; The script ended with a fatal error.
(status 255)
saved: leaf 1; The script ended with a fatal error.
