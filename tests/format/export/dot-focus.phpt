--TEST--
With a focus, DOT draws only what leads to or from that function
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

require __DIR__ . '/dot.inc';

$profile = profile([
    'main()' => [1, 1000],
    'main() > other' => [1, 800],
    'main() > caller' => [1, 200],
    'main() > caller > sibling' => [1, 100],
    'main() > caller > focus' => [2, 50],
    'main() > caller > focus > callee' => [3, 10],
]);
outline($profile->export('dot', ['focus' => 'focus', 'metric' => 'ct']));
?>
--EXPECT--
f0: main() 1 (11.1%)
f2: caller 1 (11.1%)
f4: focus 2 (22.2%)
f5: callee 3 (33.3%)
f4 -> f5: 3
f2 -> f4: 2
f0 -> f2: 1
