--TEST--
A daemon that becomes another user saves to the default folder of that user
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(posix_geteuid() !== 0, 'needs root');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$temporary = scratch();
chmod($temporary, 01777);
echo php(['xprof.auto_start=1', ...with_posix()], 'posix_setuid(65534); leaf();', ['TMPDIR' => $temporary]);
echo implode("\n", names_in($temporary)), "\n";
show_saved("$temporary/xprof-65534");
?>
--EXPECT--
xprof-65534
saved: leaf 1
