--TEST--
An unwritable folder logs one line, and the script succeeds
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

$folder = scratch();
chmod($folder, 0555);
$code = 'posix_geteuid() || posix_setuid(65534); echo "ran\n";';
echo php(['xprof.auto_start=1', "xprof.output_dir=$folder", ...with_posix()], $code);
show_saved($folder);
?>
--EXPECTF--
ran
xprof: cannot save %s: Permission denied
no profile
