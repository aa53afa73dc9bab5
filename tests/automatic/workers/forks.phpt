--TEST--
Forked children save their own figures under their own names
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

$folder = run_saving(['xprof.auto_start=1'], '
    leaf();
    for ($i = 0; $i < 4; $i++) {
        if (pcntl_fork() === 0) {
            leaf();
            leaf();
            exit;
        }
    }
    while (pcntl_wait($status) > 0);
');
show_saved($folder);
var_dump(count(array_unique(array_map(fn ($profile) => $profile->meta()['pid'], profiles_in($folder)))));
?>
--EXPECT--
saved: leaf 2
saved: leaf 2
saved: leaf 2
saved: leaf 2
saved: leaf 1
int(5)
