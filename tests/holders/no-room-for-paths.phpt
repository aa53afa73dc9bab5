--TEST--
A walk that runs out of xprof.max_memory at any point gives a note, however many references lead to one object
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_under_valgrind(); ?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

// Each variable is a path of its own, so the paths are what outgrows the limit.
$assign = fn (string $name, string $value) => implode(array_map(fn ($i) => "\$$name$i = $value;", range(1, 30_000)));
$code = $assign('text', 'str_repeat(PHP_OS, $argc + 1)') . '$first = new stdClass();' . $assign('same', '$first')
    . 'xprof_enable(XPROF_FLAGS_HOLDERS); echo substr(implode(xprof_stop()->meta()["notes"]), 0, 34);';
$outputs = array_map(fn ($megabytes) => php(["xprof.max_memory={$megabytes}M"], $code), [1, 2, 3]);
echo implode("\n", array_unique($outputs));
?>
--EXPECT--
What keeps the memory is not known
