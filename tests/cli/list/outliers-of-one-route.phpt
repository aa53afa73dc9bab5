--TEST--
outliers names a cause that is clear in its route, though other routes lose more time
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

foreach (range(1, 20) as $id) {
    $extra = $id === 20 ? ['App\show;App\duty' => ['wt' => 8200]] : [];
    request("day/order-$id.xprof", 'GET /order', $id === 20 ? 13.2 : 5, stacks: ['App\show' => ['wt' => 5000]] + $extra);
    $parts = array_fill_keys(array_map(fn ($part) => "App\\part$part", range(1, 20)), ['wt' => $id === 20 ? 9000 : 1000]);
    request("day/page-$id.xprof", 'GET /page', $id === 20 ? 180 : 20, stacks: $parts);
}
echo implode("\n", xprof_json('outliers', 'day')['notes']), "\n";
echo implode("\n", xprof_json('outliers', '--where', 'route=/page', 'day')['notes']), "\n";
?>
--EXPECTF--
No function explains much of all the difference, so look at one route at a time: App\duty explains 100% in /order.
No function explains much of the difference. %s outside the code: %s
