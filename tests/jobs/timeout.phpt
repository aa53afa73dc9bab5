--TEST--
A job whose worker kills itself on a timeout is counted as failed, with nothing left behind, though it was not recorded
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$code = 'require ' . var_export(__DIR__ . '/runtimes/laravel.php', true) . ';' . <<<'PHP'
    $worker = new Illuminate\Queue\Worker;
    pcntl_async_signals(true);
    pcntl_signal(SIGALRM, fn () => $worker->kill());
    $worker->daemon([new Illuminate\Queue\Jobs\Job('App\Hangs', fn () => [str_repeat('x', getmypid() % 2 + 99999), posix_kill(getmypid(), SIGALRM), sleep(5)])]);
    PHP;
$folder = run_saving([...with_posix(), 'xprof.auto_start=1', 'xprof.request_rate=1000000000'], $code);
foreach (Xprof\Profile::counters(glob("$folder/.counters/*"), fn (string $route) => $route)['sums'] as $sum) {
    var_dump($sum['group'], $sum['failed'], $sum['grown']);
}
?>
--EXPECTF--
(status %d)
string(9) "App\Hangs"
bool(true)
int(0)
