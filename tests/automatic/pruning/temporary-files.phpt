--TEST--
Abandoned temporary files are removed, with or without limits, and those still being written stay
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(PHP_OS_FAMILY === 'Windows', 'needs advisory locks');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

foreach ([[], ['xprof.max_files=0', 'xprof.max_bytes=0']] as $limits) {
    $folder = scratch(array_fill_keys([
        '.xprof-00000000000000aa.tmp', '.xprof-00000000000000bb.tmp', '.xprof-1-1.tmp', '.xprof-2-2.tmp', '.xprof-mine.tmp',
    ], '{"format":'));
    flock($writer = fopen("$folder/.xprof-00000000000000bb.tmp", 'we'), LOCK_EX);
    touch("$folder/.xprof-1-1.tmp", time() - 600);
    touch("$folder/.xprof-mine.tmp", time() - 600);
    echo php(["xprof.output_dir=$folder", 'xprof.auto_start=1', ...$limits], '');
    echo implode(' ', preg_grep('/tmp$/', names_in($folder))), "\n";
}
?>
--EXPECT--
.xprof-00000000000000bb.tmp .xprof-2-2.tmp .xprof-mine.tmp
.xprof-00000000000000bb.tmp .xprof-2-2.tmp .xprof-mine.tmp
