--TEST--
Samples keep their order and cover the profile, also through a file
--FILE--
<?php
require __DIR__ . '/../child.inc';

require __DIR__ . '/../sampling.inc';

function first() { usleep(20000); }
function second() { usleep(20000); }

start_sampling(XPROF_FLAGS_NO_BUILTINS);
first();
second();
first();
xprof_stop()->save($file = scratch() . '/order.xprof');
$profile = Xprof\Profile::load($file);
$names = array_column([...$profile->nodes()], 'name', 'id');
[$story, $at, $total] = [[], -1, 0];
foreach ($profile->samples() as $sample) {
    $sample['at_us'] > $at || print "out of order\n";
    [$at, $name] = [$sample['at_us'], $names[$sample['node']]];
    $name === 'main()' || $name === end($story) || $story[] = $name;
    $total += $sample['wt'];
}
echo implode(' ', $story), "\n";
var_dump($total === $profile->edges()['main()']['wt']);
?>
--EXPECT--
first second first
bool(true)
