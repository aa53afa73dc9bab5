--TEST--
A worker gets one profile for each job, and nothing of what lies between
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
var_dump(xprof_auto_save());
foreach ([1, 2, 3] as $calls) {
    $started = [xprof_auto_start(), xprof_auto_start()];
    for ($i = 0; $i < $calls; $i++) {
        leaf();
    }
    $paths[] = basename(xprof_auto_save());
    leaf();
}
var_dump($started === [true, false], $paths === names_in($folder), xprof_auto_save());
show_saved($folder);
?>
--EXPECT--
NULL
bool(true)
bool(true)
NULL
saved: leaf 1
saved: leaf 2
saved: leaf 3
