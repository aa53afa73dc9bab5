--TEST--
A job that is not recorded can recurse as deeply as without xprof
--FILE--
<?php
require __DIR__ . '/jobs.inc';

show_worker('laravel', <<<'PHP'
    function down(int $n): int { return $n ? down($n - 1) + 1 : 0; }
    $job = new Illuminate\Queue\Jobs\Job('App\Deep', fn () => down(200000) === 200000 || print 'wrong');
    (new Illuminate\Queue\Worker)->daemon([$job]);
    $deep = fn () => down(200000) === 200000 ? 200 : print 'wrong';
    (new Laravel\Octane\Worker)->get('/', $deep);
    (new Fiber(fn () => (new Laravel\Octane\Worker)->get('/', $deep)))->start();
    (new Fiber(fn () => (new Illuminate\Queue\Worker)->daemon([$job])))->start();
    PHP, ['xprof.request_rate=1000000000']);
?>
--EXPECT--
no profile
