--TEST--
Nothing is written through a link in the place of the default folder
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

[$temporary, $target] = [scratch(), scratch()];
symlink($target, "$temporary/xprof-" . posix_geteuid());
echo php(['xprof.auto_start=1'], 'echo "ran\n";', ['TMPDIR' => $temporary]);
show_saved($target);
?>
--EXPECTF--
ran
xprof: cannot save %s: its folder is a link or a file; remove that, or set xprof.output_dir
no profile
