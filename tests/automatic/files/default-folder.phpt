--TEST--
The default folder is made for the user alone
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$temporary = scratch();
echo php(['xprof.auto_start=1'], 'umask(0); leaf();', ['TMPDIR' => $temporary]);
$folder = "$temporary/xprof-" . posix_geteuid();
printf("%o\n", fileperms($folder) & 0777);
show_saved($folder);
?>
--EXPECT--
700
saved: leaf 1
