--TEST--
Loaded by dl(), xprof refuses to trace and says why
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$library = xprof_library();
$code = 'dl("' . basename($library) . '"); try { xprof_enable(); } catch (Xprof\Exception $e) { echo $e->getMessage(); }'
    . ' (new Fiber(fn () => print "\nruns on\n"))->start();';
$php = array_slice(php_command([]), 0, 2);
echo output_of([...$php, '-d', 'extension_dir=' . dirname($library), '-r', $code]);
?>
--EXPECT--
Cannot start a profile, because xprof was loaded after PHP had started, as by dl(); load it with extension=xprof in php.ini
runs on
