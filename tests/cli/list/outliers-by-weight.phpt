--TEST--
outliers goes by the weights, so requests that are always kept make neither side look like them
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

// Of 1,000 requests, 12 fail early in the usual time, 10 sleep, and 40 are a little slow.
foreach (range(1, 12) as $id) {
    request("day/failed-$id.xprof", 'GET /', 10, ['status' => 500], ['App\report' => ['wt' => 10000]]);
}
foreach (range(1, 10) as $id) {
    request("day/sleeps-$id.xprof", 'GET /', 510, [], ['App\page' => ['wt' => 10000], 'App\pause' => ['wt' => 500000]]);
}
request('day/slow.xprof', 'GET /', 20, ['weight' => 40]);
request('day/usual-1.xprof', 'GET /', 10.001, ['weight' => 469]);
request('day/usual-2.xprof', 'GET /', 9.999, ['weight' => 469]);
$json = xprof_json('outliers', 'day');
echo json_encode([$json['totals']['before']['wt'], $json['totals']['after']['wt']]), "\n";
echo json_encode(array_map(round(...), array_column(array_slice($json['functions'], 0, 2), 'explains', 'name'))), "\n";
echo json_encode(array_column($json['labels'], 'key')), "\n";
?>
--EXPECT--
[10000,118000]
{"App\\pause":100000,"App\\page":8126}
[]
