--TEST--
When there is no room for their order, samples still count
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--INI--
xprof.max_memory=32K
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

start_sampling(0, 100);
do {
    spin(50);
    $profile = xprof_snapshot();
} while (!steady_notes($profile));
spin(20);
$profile = xprof_stop();
echo implode("\n", steady_notes($profile)), "\n";
var_dump(array_sum(array_column([...$profile->samples()], 'wt')) < $profile->edges()['main()']['wt']);
?>
--EXPECTF--
Only the first %d samples keep their order. All of them count in the tree.
bool(true)
