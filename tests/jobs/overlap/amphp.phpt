--TEST--
A request of amphp's server has the work that it queues, but not what runs later in the same fibers
--FILE--
<?php
require __DIR__ . '/overlap.inc';

$load = 'require ' . var_export(__DIR__ . '/../runtimes/amphp.php', true) . ';';
$requests = <<<'PHP'
    $server = new Amp\Http\Server\Driver\Http1Driver();
    $server->get('/a', function () use ($loop) { Amp\async(fn () => work_a()); $loop->wait(); work_a(); });
    $server->get('/b', function () use ($loop) { Amp\async(fn () => work_b()); $loop->wait(); return 500; }, ['x-xprof' => ['key']]);
    Amp\async(fn () => Amp\async(fn () => work_c()));
    $loop->run();
    $server->get('/c', fn () => work_c());
    $loop->run();
    PHP;
show_overlap("$load $requests", ['xprof.auto_start=1']);
echo "-- the trigger comes first\n";
show_overlap("$load $requests", ['xprof.auto_start=1', 'xprof.trigger_key=key']);
echo "-- a cookie, whichever of HTTP/2's several headers had it\n";
$cookie = str_replace("['x-xprof' => ['key']]", "[], ['XPROF' => (object) ['value' => 'key']]", $requests);
show_overlap("$load $cookie", ['xprof.trigger_key=key']);
echo "-- by hand\n";
show_overlap($load . <<<'PHP'
    foreach (['a', 'b'] as $name) {
        Amp\async(function () use ($loop, $name) {
            xprof_auto_start($name);
            Amp\async(fn () => "work_$name"());
            $loop->wait();
            xprof_auto_save();
        });
    }
    $loop->run();
    PHP);
?>
--EXPECT--
web GET /a 200 x1 -: {}==>work_a 2
web GET /c 200 x2 -: {}==>work_c 1
counted: /a 1, /b 1 (1 failed), /c 1
-- the trigger comes first
web GET /b 500 failed (normal) x1 -: {}==>work_b 1
web GET /c 200 x1 -: {}==>work_c 1
counted: /a 1, /b 1 (1 failed), /c 1
-- a cookie, whichever of HTTP/2's several headers had it
web GET /b 500 failed (normal) x1 -: {}==>work_b 1
counted: /b 1 (1 failed)
-- by hand
job a x1 -: {}==>work_a 1
counted: a 1, b 1
