--TEST--
Pyroscope gets wall time, CPU time and memory as separate uploads, with labels it can parse
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

$costs = ['wt' => 2500000, 'cpu' => 4, 'mu' => 1, 'pmu' => 1, 'alloc' => 64, 'alloc_ct' => 1];
$labels = [['route', '/a/{id},b=c'], ['app.version', '2'], ['__name__', 'x'], ['7', 'y']];
$meta = ['host' => 'web1', 'started_at_us' => 1700000000000000, 'labels' => $labels];
profile('p.xprof', ['f' => $costs, 'f;g' => ['wt' => 1, 'alloc' => 300]], $meta);
$seen = [];
$store = function (object $request) use (&$seen) {
    echo json_encode(totals($request->body)), "\n";
    $seen[] = json_encode([$request->query, $request->headers['authorization'], $request->headers['x-scope-orgid']]);
    return pyroscope($request, maxAgeSeconds: PHP_INT_MAX);
};
$arguments = ['--to', 'pyroscope', '--app', 'shop', '--tenant', 'team-a', 'URL', 'p.xprof'];
echo push($store, $arguments, ['XPROF_PUSH_TOKEN' => 'user:password']), implode("\n", array_unique($seen)), "\n";
?>
--EXPECT--
{"wall:nanoseconds:wall:nanoseconds":2500001000}
{"cpu:nanoseconds:cpu:nanoseconds":4000}
{"alloc_space:bytes:space:bytes":364,"alloc_objects:count:space:bytes":1}
Pushed 1 profile
[{"name":"shop{route=\/a\/(id)_b_c,app_version=2,name__=x,label_7=y,hostname=web1}","from":"1700000000","until":"1700000003","format":"pprof","spyName":"xprof"},"Basic dXNlcjpwYXNzd29yZA==","team-a"]
