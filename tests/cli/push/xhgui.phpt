--TEST--
XHGui gets the edges and the request, with the token in the query
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

$meta = ['subject' => 'POST /orders/42/pay', 'host' => 'web1', 'started_at_us' => 1700000000123456];
profile('p.xprof', ["f\xfe" => ['wt' => 5], "f\xff" => ['wt' => 7]], $meta + ['labels' => [['route', 'pay']]]);
$store = function (object $request) {
    echo $request->headers['content-type'], "\n", $request->body, "\n";
    return xhgui($request, 's&cret');
};
echo push($store, ['--to', 'xhgui', 'URL/', 'p.xprof'], ['XPROF_PUSH_TOKEN' => 's&cret']);
var_dump(file_exists('p.xprof'));
?>
--EXPECT--
application/json
{"profile":{"main()==>f\\xfe":{"ct":1,"wt":5,"cpu":0,"mu":0,"pmu":0},"main()==>f\\xff":{"ct":1,"wt":7,"cpu":0,"mu":0,"pmu":0},"main()":{"ct":1,"wt":12,"cpu":0,"mu":0,"pmu":0}},"meta":{"url":"/orders/42/pay","simple_url":"/orders/{id}/pay","get":{},"env":{"route":"pay"},"SERVER":{"REQUEST_TIME":1700000000,"REQUEST_TIME_FLOAT":1700000000.123456,"REQUEST_METHOD":"POST","SERVER_NAME":"web1"},"request_ts_micro":{"sec":1700000000,"usec":123456}}}
Pushed 1 profile
bool(true)
