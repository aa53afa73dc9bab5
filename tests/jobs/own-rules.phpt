--TEST--
The kinds job and request of xprof.frames, and jobs that are marked by hand
--FILE--
<?php
require __DIR__ . '/jobs.inc';

show_worker('laravel', <<<'PHP'
    function consume(object|string $task, int $depth = 0) { $depth ? consume('inner', $depth - 1) : leaf(); }
    function serve(string $page) { consume('inner'); http_response_code(404); }
    leaf();
    consume(new ArrayObject, 2);
    wait_for_work();
    consume('mail to ann@example.com');
    serve('/cart');
    PHP, ['xprof.frames="job consume $1, request serve $page"']);

$use = 'use Illuminate\Queue\{Worker, Jobs\Job}; $worker = new Worker;';
$marked = 'function marked($work) { xprof_auto_start("marked"); $work(); xprof_auto_save(); }';

echo "-- marked inside the job\n";
$inside = "$use $marked" . '$worker->daemon(array_fill(0, 2, new Job("App\A", fn () => marked("leaf"))));';
show_worker('laravel', $inside, ['xprof.auto_start=0', 'xprof.trigger_key=key']);
show_worker('laravel', $inside);

echo "-- marked around it\n";
show_worker('laravel', "$use $marked" . <<<'PHP'
    $worker->daemon([]);
    marked(fn () => [$worker->process('', new Job('App\A', fn () => leaf())), leaf()]);
    PHP);

echo "-- with prepend.php too\n";
show_worker('frankenphp', 'xprof_auto_start(); frankenphp_handle_request(fn () => leaf()); leaf();', ['xprof_cli.each=1']);

echo "-- the program's own profile goes on\n";
show_worker('laravel', $use . <<<'PHP'
    $worker->daemon([]);
    xprof_enable();
    $worker->daemon([new Job('App\A', fn () => leaf())]);
    calls_to(xprof_disable(), 'leaf') === 1 || print "lost\n";
    PHP);
?>
--EXPECT--
job ArrayObject leaf 1
job mail to ? leaf 1
web /cart 404 leaf 1
-- marked inside the job
job marked leaf 1
job marked leaf 1
job App\A leaf 1
job App\A leaf 1
-- marked around it
job marked leaf 2
-- with prepend.php too
web leaf 1
-- the program's own profile goes on
no profile
