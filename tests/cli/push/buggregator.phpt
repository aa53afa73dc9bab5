--TEST--
Buggregator gets whole numbers, and tags that are a map even when there are none
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

profile('p.xprof', ['f' => ['wt' => 5]], ['host' => 'web1', 'started_at_us' => 1700000000900000]);
$store = function (object $request) {
    echo "$request->path {$request->headers['authorization']}\n$request->body\n";
    return buggregator($request);
};
$arguments = ['--to', 'buggregator', '--app', 'shop', 'URL/api/profiler/store', 'p.xprof'];
echo push($store, $arguments, ['XPROF_PUSH_TOKEN' => 'secret']);
?>
--EXPECT--
/api/profiler/store Bearer secret
{"profile":{"main()==>f":{"ct":1,"wt":5,"cpu":0,"mu":0,"pmu":0},"main()":{"ct":1,"wt":5,"cpu":0,"mu":0,"pmu":0}},"app_name":"shop","hostname":"web1","date":1700000000,"tags":{}}
Pushed 1 profile
