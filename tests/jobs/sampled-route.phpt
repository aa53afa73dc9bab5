--TEST--
A sampled request of a server has its own route, though no sample hits it
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$settings = ['xprof.flags=sample,framework', 'xprof.interval_us=1000000000'];

show_worker('laravel', <<<'PHP'
    $router = new Illuminate\Routing\Router;
    $octane = new Laravel\Octane\Worker;
    foreach (['cart', 'cart', null, 'orders'] as $uri) {
        $octane->get('/', fn () => $uri ? $router->dispatch($uri) : 404);
    }
    PHP, $settings);

echo "-- marked by hand\n";
show_worker('laravel', <<<'PHP'
    $router = new Illuminate\Routing\Router;
    $router->dispatch('warm-up');
    foreach (['cart', 'cart', null, 'orders'] as $uri) {
        xprof_auto_start();
        $uri && $router->dispatch($uri);
        xprof_auto_save();
    }
    PHP, [...$settings, 'xprof.auto_start=0']);
?>
--EXPECT--
web GET / /cart 200
web GET / /cart 200
web GET / 404
web GET / /orders 200
-- marked by hand
job /cart
job /cart
job
job /orders
