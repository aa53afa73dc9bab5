--TEST--
A default folder of another user's is refused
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
mkdir("$temporary/xprof-0", 0700);
chown("$temporary/xprof-0", 65534);
echo php(['xprof.auto_start=1'], 'echo "ran\n";', ['TMPDIR' => $temporary]);
show_saved("$temporary/xprof-0");
?>
--EXPECTF--
ran
xprof: cannot save %s: another user owns its folder or can write to it; remove it, or set xprof.output_dir
no profile
