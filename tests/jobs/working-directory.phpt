--TEST--
A job that changes the working directory does not move a relative folder, for profiles or counters
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/overlap/overlap.inc';

chdir($folder = scratch());
echo php(['xprof.output_dir=.', 'xprof.auto_start=1', 'xprof.frames="job consume $1"'], '
    function consume(string $name) { chdir("/"); }
    consume("first");
    consume("second");
');
echo count(profiles_in($folder)), ' profiles; ', counted_in($folder), "\n";
chdir('/');
?>
--EXPECT--
2 profiles; counted: first 1, second 1
