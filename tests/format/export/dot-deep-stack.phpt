--TEST--
DOT keeps the functions that do the work beneath a stack deeper than it has room for
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$stacks = [$stack = 'main()' => [1, 1000]];
for ($layer = 1; $layer <= 20; $layer++) {
    $stacks[$stack .= " > layer$layer"] = [1, 1000];
}
$stacks += ["$stack > query" => [1, 600], "$stack > render" => [1, 400]];
preg_match_all('/^f\d+ \[id="\w+" label="([\w()]+)/m', profile($stacks)->export('dot', ['nodes' => 8]), $boxes);
echo implode(' ', $boxes[1]), "\n";
?>
--EXPECT--
main() layer1 layer2 layer3 layer4 layer5 query render
