--TEST--
Beyond xprof.max_files the oldest profiles go, whatever their format
--INI--
xprof.output_dir=profiles
xprof.max_files=2
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
foreach (['xprof', 'xhprof', 'pprof', 'speedscope', 'folded', 'callgrind', 'dot', 'xprof', 'xprof'] as $i => $format) {
    ini_set('xprof.output_format', $format);
    $names[] = basename(job());
    $kept = array_slice($names, -2);
    sort($kept);
    echo names_in($folder) === $kept ? '' : "wrong files after $format\n";
    usleep(11000); // The times of files move in ticks.
}
var_dump(count(names_in($folder)));
?>
--EXPECT--
int(2)
