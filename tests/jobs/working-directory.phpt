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

$folder = scratch(['worker.php' => '<?php function consume(string $name) { chdir("/"); } consume("first"); consume("second");']);
$settings = ['xprof.output_dir=.', 'xprof.auto_start=1', 'xprof.frames="job consume $1"'];
echo output_of(['sh', '-c', 'cd "$0" && exec "$@"', $folder, ...php_command($settings, 'worker.php')]);
echo count(glob("$folder/*.xprof")), ' profiles; ', counted_in($folder), "\n";
?>
--EXPECT--
2 profiles; counted: first 1, second 1
