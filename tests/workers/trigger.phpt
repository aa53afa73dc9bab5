--TEST--
The real Octane and ReactPHP take the trigger and a trace id from a request, and no profile has the key
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_WORKERS'), 'needs the workers');
?>
--FILE--
<?php
require __DIR__ . '/workers.inc';

$requests = <<<'PHP'
    <?php
    require 'vendor/autoload.php';
    const REQUESTS = [
        '/plain/header' => ['X-Xprof' => 'open-sesame', 'TraceParent' => '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01'],
        '/plain/wrong' => ['X-Xprof' => 'old'],
        '/plain/cookie' => ['X-Xprof' => 'old', 'Cookie' => 'XPROF=open-sesame'],
    ];
    PHP;
$servers = [
    'octane' => <<<'PHP'
        $worker = new Laravel\Octane\Worker(new Laravel\Octane\ApplicationFactory(getcwd()), new Laravel\Octane\Testing\Fakes\FakeClient([]));
        $worker->boot();
        foreach (REQUESTS as $path => $headers) {
            parse_str($headers['Cookie'] ?? '', $cookies);
            $server = ['HTTP_X_XPROF' => $headers['X-Xprof'], 'HTTP_TRACEPARENT' => $headers['TraceParent'] ?? ''];
            $worker->handle(Illuminate\Http\Request::create($path, cookies: $cookies, server: $server), new Laravel\Octane\RequestContext());
        }
        PHP,
    'react' => <<<'PHP'
        (new React\Http\HttpServer(fn () => new React\Http\Message\Response()))->listen($socket = new React\Socket\SocketServer('127.0.0.1:0'));
        foreach (REQUESTS as $path => $headers) {
            React\Async\await((new React\Http\Browser())->get(str_replace('tcp:', 'http:', $socket->getAddress()) . $path, $headers));
        }
        $socket->close();
        PHP,
];
foreach ($servers as $name => $code) {
    $script = scratch(['server.php' => "$requests $code"]) . '/server.php';
    echo "-- $name: ", proc_close(start($script, $folder = scratch(), 'xprof.auto_start=0', 'xprof.trigger_key=open-sesame')), "\n";
    foreach (profiles_in($folder) as $profile) {
        echo $profile->meta()['subject'], ' ', $profile->meta()['labels']['trace_id'] ?? '-', "\n";
    }
    var_dump(preg_grep('/sesame/', array_map(file_get_contents(...), glob("$folder/*"))) === []);
}
?>
--EXPECT--
-- octane: 0
GET /plain/header 0af7651916cd43dd8448eb211c80319c
GET /plain/cookie -
bool(true)
-- react: 0
GET /plain/header 0af7651916cd43dd8448eb211c80319c
GET /plain/cookie -
bool(true)
