--TEST--
DOT counts no recursive call twice, and marks an arrow that may have more
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

require __DIR__ . '/dot.inc';

outline(chain(4)->export('dot'));
?>
--EXPECT--
f0: main() 1.00 us (20.0%) of 5.00 us (100.0%)
f1: down 4.00 us (80.0%)
f0 -> f1: 4.00 us
f1 -> f1: ≥ 3.00 us
