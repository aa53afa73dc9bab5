--TEST--
Each request of an application server has its method, path, status and trace id
--FILE--
<?php
require __DIR__ . '/jobs.inc';

const TRACE = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';

$servers = [
    'laravel' => <<<'PHP'
        $router = new Illuminate\Routing\Router;
        $octane = new Laravel\Octane\Worker;
        $octane->boot();
        $octane->get('/orders/7?token=secret', fn () => $router->dispatch('orders/{order}'), ['HTTP_TRACEPARENT' => TRACE]);
        $octane->get('/missing', fn () => 404, ['HTTP_X_XPROF' => 'key']);
        $octane->get('/broken', fn () => throw new Exception(), ['HTTP_X_XPROF' => 'wrong']);
        PHP,
    'roadrunner' => <<<'PHP'
        $worker = new Spiral\RoadRunner\Http\HttpWorker([
            ['uri' => 'http://shop.test:8080/cart?token=secret', 'headers' => ['Traceparent' => [TRACE]]],
            ['uri' => 'http://shop.test', 'method' => 'POST', 'headers' => ['X-Xprof' => ['key']]],
            ['uri' => 'http://shop.test/broken', 'headers' => ['X-Xprof' => ['old']], 'cookies' => ['XPROF' => 'key']],
        ]);
        while ($request = $worker->waitRequest()) {
            leaf();
            $worker->respond(str_contains($request->uri, 'broken') ? 503 : 200);
            $worker->respond(103);
        }
        leaf();
        PHP,
    'workerman' => <<<'PHP'
        function on_message($connection, $request) {
            leaf();
            str_contains($request->buffer ?? '', 'broken') && throw new Exception();
            $connection?->send(str_contains($request->buffer ?? '', 'new') ? (object) ['status' => 201] : 'text');
        }
        on_message(null, null);
        Workerman\Worker::runAll('on_message', [
            "GET /cart?token=secret HTTP/1.1\r\nTraceParent: " . TRACE . "\r\n\r\nX-Xprof: key",
            'a WebSocket frame',
            "POST /new HTTP/1.1\r\nHost: shop.test\r\nCookie: a=b; XPROF=key\r\n\r\n",
            "GET /broken HTTP/1.1\r\nx-xprof:key\r\n\r\n",
        ]);
        PHP,
];
foreach ($servers as $runtime => $code) {
    $code = "const TRACE = '" . TRACE . "'; $code";
    echo "-- $runtime\n";
    show_worker($runtime, $code);
    echo "-- only the trigger\n";
    show_worker($runtime, $code, ['xprof.auto_start=0', 'xprof.trigger_key=key', 'xprof.min_duration_ms=100000']);
}

echo "-- frankenphp\n";
show_worker('frankenphp', <<<'PHP'
    $serve = fn () => leaf();
    $serve();
    frankenphp_handle_request($serve);
    frankenphp_handle_request(fn () => throw new Exception());
    frankenphp_handle_request(fn () => http_response_code(503));
    frankenphp_handle_request($serve);
    leaf();
    PHP);
?>
--EXPECT--
-- laravel
web GET /orders/7 /orders/{order} 200 trace 0af7651916cd43dd8448eb211c80319c
web GET /missing 404
web GET /broken 500 failed (normal)
-- only the trigger
web GET /missing 404
-- roadrunner
web GET /cart 200 trace 0af7651916cd43dd8448eb211c80319c leaf 1
web POST / 200 leaf 1
web GET /broken 503 failed (normal) leaf 1
-- only the trigger
web POST / 200 leaf 1
web GET /broken 503 failed (normal) leaf 1
-- workerman
web GET /cart 200 trace 0af7651916cd43dd8448eb211c80319c leaf 1
web POST /new 201 leaf 1
web GET /broken failed (exception) leaf 1
-- only the trigger
web POST /new 201 leaf 1
web GET /broken failed (exception) leaf 1
-- frankenphp
web leaf 1
web failed (exception)
web 503 failed (normal)
web leaf 1
