--TEST--
Sampling keeps to max_depth, max_nodes and max_memory, and says so
--INI--
xprof.max_memory=64K
--FILE--
<?php
require __DIR__ . '/../child.inc';

require __DIR__ . '/../sampling.inc';

function down(int $n) { $n ? down($n - 1) : usleep(40000); }

foreach ([['xprof.max_depth', '3'], ['xprof.max_nodes', '3'], ['xprof.max_depth', '10000']] as $round => [$setting, $value]) {
    ini_set($setting, $value);
    start_sampling();
    down($round < 2 ? 20 : 3000);
    usleep(10000);
    $profile = xprof_stop();
    ini_restore($setting);
    $profile->save($file = scratch() . '/limits.xprof');
    echo implode("\n", steady_notes(Xprof\Profile::load($file))), "\n";
    var_dump($profile->edges()['main()']['wt'] >= 49000);
}
?>
--EXPECTF--
Calls deeper than xprof.max_depth (3) %s
bool(true)
The call tree reached xprof.max_nodes (3)%s
bool(true)
Recording stopped at xprof.max_memory %A
bool(true)
