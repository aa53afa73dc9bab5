--TEST--
A default folder that others can write to is refused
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
mkdir($folder = "$temporary/xprof-" . posix_geteuid());
foreach ([0770, 0707] as $mode) {
    chmod($folder, $mode);
    echo php(['xprof.auto_start=1'], 'echo "ran\n";', ['TMPDIR' => $temporary]);
    show_saved($folder);
}
?>
--EXPECTF--
ran
xprof: cannot save %s: another user owns its folder or can write to it; remove it, or set xprof.output_dir
no profile
ran
xprof: cannot save %s: another user owns its folder or can write to it; remove it, or set xprof.output_dir
no profile
