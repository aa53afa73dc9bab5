--TEST--
Every job is counted by its route, recorded or not, with its own peak and what it left; the worker is not
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$code = 'require ' . var_export(__DIR__ . '/runtimes/laravel.php', true) . ';' . <<<'PHP'
    use Illuminate\Queue\{Worker, Jobs\Job};

    $router = new Illuminate\Routing\Router;
    $octane = new Laravel\Octane\Worker;
    function serve($page) { $local = str_repeat('x', 2 << 20); }
    for ($i = 0; $i < 3; $i++) {
        (new Worker)->daemon([
            new Job('App\Large', fn () => strlen(str_repeat('x', (20 << 20) + $i))),
            new Job('App\Leaks', fn () => $GLOBALS['kept'][] = str_repeat('x', (1 << 20) + $i)),
            new Job('App\GivesUp', fn ($job) => $job->markAsFailed()),
            new Job('App\Throws', fn () => throw new Exception()),
        ]);
        $octane->get("/orders/$i", fn () => $router->dispatch('orders/{order}'));
        $octane->get('/missing', fn () => 404);
        serve('/local');
    }
    PHP;
$results = [];
foreach (PHP_ZTS ? ['observer'] : ['proxy', 'observer'] as $hook) {
    foreach (['xprof.min_duration_ms=100000', 'xprof.request_rate=1000000000', 'xprof.flags=sample,framework'] as $mode) {
        $folder = run_saving(['xprof.auto_start=1', "xprof.hook=$hook", $mode, 'xprof.frames="request serve $1"'], $code);
        $lines = [];
        foreach (Xprof\Profile::counters(glob("$folder/.counters/*"), fn (string $route) => $route)['sums'] as $sum) {
            [$peak, $left] = [intdiv($sum['peak'], 3 << 20), abs(round(($sum['grown'] - $sum['shrunk']) / (3 << 20)))];
            $failed = $sum['failed'] ? ' failed' : '';
            $lines[] = "{$sum['group']}: " . array_sum($sum['buckets']) . "$failed, peak $peak, left $left\n";
        }
        sort($lines);
        $results[] = implode($lines);
    }
}
echo implode("but also:\n", array_unique($results));

$list = [__DIR__ . '/../../bin/xprof', 'list', '--by', 'route', $folder];
echo preg_replace('/ +/', ' ', implode(preg_grep('/left|Leaks/', array_map(
    fn ($line) => "$line\n",
    explode("\n", output_of(php_command([], ...$list), ['COLUMNS' => '200'])),
))));
?>
--EXPECTF--
/local: 3, peak 4, left 0
/missing: 3, peak 2, left 0
/orders/{order}: 3, peak 2, left 0
App\GivesUp: 3 failed, peak 2, left 0
App\Large: 3, peak 21, left 0
App\Leaks: 3, peak 2, left 1
App\Throws: 3 failed, peak 2, left 0
 total %s peak left failed route
 %s 2.%d MiB 1.0%d MiB 0 App\Leaks
