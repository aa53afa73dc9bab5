--TEST--
A child that outlives its parent does not overwrite the parent's file
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$file = scratch() . '/parent.xprof';
$folder = run_saving(["xprof.output_file=$file", 'xprof.auto_start=1'], '
    [$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    leaf();
    if (pcntl_fork() === 0) {
        fclose($near);
        fread($far, 1);
    }
');
show_saved(dirname($file));
show_saved($folder);
?>
--EXPECT--
saved: leaf 1
saved: leaf 0
