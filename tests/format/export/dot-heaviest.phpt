--TEST--
DOT draws the heaviest functions, and a dotted arrow past those left out
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

require __DIR__ . '/dot.inc';

$profile = profile([
    'main()' => [1, 1000],
    'main() > a' => [1, 400],
    'main() > a > heavy' => [1, 390],
    'main() > b' => [1, 300],
    'main() > b > heavy' => [1, 290],
]);
outline($profile->export('dot', ['nodes' => 2]));
?>
--EXPECT--
f0: main() 300.00 us (30.0%) of 1.00 ms (100.0%)
f2: heavy 680.00 us (68.0%)
f0 -> f2: 390.00 us style=dotted
