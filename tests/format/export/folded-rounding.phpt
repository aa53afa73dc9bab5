--TEST--
Stacks shorter than the unit still add up to the whole
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$stacks = ['main()' => [1, 50]];
for ($i = 0; $i < 100; $i++) {
    $stacks["main() > f$i"] = [1, 0.5];
}
preg_match_all('/ (\d+)$/m', profile($stacks)->export('folded'), $values);
var_dump(array_sum($values[1]));
?>
--EXPECT--
int(50)
