--TEST--
A profile with too many stacks, bytes, frames or labels for Pyroscope arrives whole, in parts
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

$stacks = [];
for ($i = 0; $i < 17000; $i++) {
    $stacks['f' . intdiv($i, 100) . ';g' . $i % 100] = ['wt' => 1];
}
profile('many.xprof', $stacks);
$names = array_map(fn ($i) => $i . str_repeat('x', 5000), range(1, 1000));
profile('long.xprof', array_fill_keys($names, ['wt' => 2]));
profile('deep.xprof', [implode(';', range('a', 'z')) . str_repeat(';r', 1100) => ['wt' => 3]]);
$labels = array_map(fn ($i) => ["k$i", $i === 1 ? 'a' . str_repeat('é', 2000) : 'v'], range(1, 40));
profile('labels.xprof', ['f' => ['wt' => 4]], ['labels' => $labels]);
foreach (['many', 'long', 'deep', 'labels'] as $name) {
    $store = new SummingPyroscope();
    echo push($store, ['--to', 'pyroscope', 'URL', "$name.xprof"]), "$store->requests: {$store->sums['wall']}\n";
}
?>
--EXPECT--
Pushed 1 profile
2: 17000000
Pushed 1 profile
5: 2000000
Pushed 1 profile
1: 3000
Pushed 1 profile
! Note: 1 profile: only the first 20 labels were sent.
1: 4000
