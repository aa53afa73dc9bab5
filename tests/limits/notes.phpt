--TEST--
Each limit that was reached is in the notes, and otherwise there are none
--INI--
xprof.max_memory=64K
--FILE--
<?php
function down(int $n) { if ($n > 0) { down($n - 1); } }

foreach ([['xprof.max_depth', '1000', 9], ['xprof.max_depth', '5', 9], ['xprof.max_nodes', '5', 9], ['xprof.max_nodes', '5000', 4000]] as [$setting, $value, $depth]) {
    ini_set($setting, $value);
    xprof_enable(XPROF_FLAGS_STACKS);
    down($depth);
    $profile = xprof_stop();
    ini_restore($setting);
    echo count($profile->nodes()) < 20 ? count($profile->nodes()) : 'many', ': ', implode(' ', $profile->meta()['notes']) ?: 'none', "\n";
}
?>
--EXPECT--
11: none
7: Calls deeper than xprof.max_depth (5) are charged to the deepest recorded frame; {max_depth} marks where.
5: The call tree reached xprof.max_nodes (5), so new stacks were shortened. The edges are exact.
many: Recording stopped at xprof.max_memory (65536 bytes); {max_memory} stands for the rest.
