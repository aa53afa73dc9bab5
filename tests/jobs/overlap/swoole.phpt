--TEST--
Each request of Swoole's server is one of its own, its workers save, and its idle time is no coroutine's
--SKIPIF--
<?php
require __DIR__ . '/../../engine/swoole/stand_in.inc';
skip_without_stand_in();
skip_if(!function_exists('pcntl_fork'), 'needs pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../../engine/swoole/stand_in.inc';
require __DIR__ . '/overlap.inc';

$swoole = 'extension=' . stand_in('swoole', '6.2.1');
$serve = <<<'PHP'
    function serve($request, $response) {
        xprof_label('who', $name = substr($request->server['request_uri'], 1));
        COROUTINES && co_create(function () use ($name) { co_wait(); "work_$name"(); });
        COROUTINES && co_wait();
        "work_$name"();
        match ($name) { 'a' => null, 'b' => $response->status(503), 'c' => $response->redirect('/') };
    }
    co_serve('serve', '/a', COROUTINES); co_serve('serve', '/b', COROUTINES); co_run();
    co_serve('serve', '/c', COROUTINES); co_run();
    PHP;
foreach (['true', 'false'] as $coroutines) {
    echo "-- coroutines: $coroutines\n";
    show_overlap("const COROUTINES = $coroutines; $serve", [$swoole, 'xprof.auto_start=1']);
}

echo "-- a worker\n";
$fork = 'if (!pcntl_fork()) { leaf(); co_exit(); } pcntl_wait($status); xprof_auto_discard();';
show_saved(run_saving([$swoole, 'xprof.auto_start=1'], $fork));

echo "-- the manager\n";
$manager = '$server = new Swoole\Http\Server; $server->manager_pid = getmypid(); $server->start()';
show_saved(run_saving([$swoole, 'xprof.auto_start=1'], str_replace('co_exit()', $manager, $fork)));

echo "-- sampled\n", php([$swoole], <<<'PHP'
    function waits() { co_wait(); for ($i = 0; $i < 10; $i++); }
    xprof_enable(XPROF_FLAGS_SAMPLE); co_create('waits'); co_run(50000);
    $functions = xprof_stop()->functions();
    var_dump($functions['co_run']['wt'] >= 40000);
    PHP);
?>
--EXPECT--
-- coroutines: true
web GET /a 200 x1 a: serve==>work_a 1, {}==>work_a 1
web GET /c 302 x2 c: serve==>work_c 1, {}==>work_c 1
counted: /a 1, /b 1 (1 failed), /c 1
-- coroutines: false
web GET /a 200 x1 a: serve==>work_a 1
web GET /b 503 failed (normal) x1 b: serve==>work_b 1
web GET /c 302 x1 c: serve==>work_c 1
counted: /a 1, /b 1 (1 failed), /c 1
-- a worker
saved: leaf 1
-- the manager
no profile
-- sampled
bool(true)
