--TEST--
Numbers of every length, and special bytes at every place in a name, are written as they are
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$numbers = [];
for ($power = 1; $power <= 10 ** 17; $power *= 10) {
    array_push($numbers, $power - 1, $power, $power + 1, -$power, 1 - $power);
}
array_push($numbers, ...range(2, 10100));
$names = [];
foreach (['"', '\\', "\n", "\x7F", "\u{e9}", '~'] as $byte) {
    for ($before = 0; $before < 18; $before++) {
        foreach (range(0, 9) as $after) {
            $names[] = str_repeat('a', $before) . $byte . str_repeat('z', $after);
        }
    }
}
$names[] = str_repeat('\\', 70000);

$stacks = ['main()' => [1, 1, 0]];
foreach ($numbers as $i => $number) {
    $stacks['main() > ' . ($names[$i] ?? "f$i")] = [1, 0, $number];
}
$document = native($stacks, ['metrics' => ['ct', 'wt', 'mu']]);
$written = json_decode(load($document)->export('xprof'), true, flags: JSON_THROW_ON_ERROR);
foreach (['functions', 'edges', 'nodes'] as $table) {
    var_dump($written[$table] === $document[$table]);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
