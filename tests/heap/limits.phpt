--TEST--
Past max_nodes and max_depth, blocks count for the deepest frame that is there
--FILE--
<?php
require __DIR__ . '/../child.inc';

function inner(int $megabytes) { return str_repeat('x', $megabytes << 20); }
function outer(int $megabytes) { return inner($megabytes); }

foreach (['xprof.max_nodes' => '2', 'xprof.max_depth' => '1'] as $setting => $value) {
    ini_set($setting, $value);
    xprof_enable(XPROF_FLAGS_HEAP);
    $kept = outer(3);
    $profile = xprof_stop();
    ini_restore($setting);
    $outer = $profile->functions()['outer'];
    echo $outer['live'] >> 20, ' ', $outer['alloc'] >> 20, ' ', count($profile->meta()['notes']), "\n";
    $profile->save($file = scratch() . '/limits.xprof');
    var_dump(Xprof\Profile::load($file)->edges() === $profile->edges());
}
?>
--EXPECT--
3 3 2
bool(true)
3 3 1
bool(true)
