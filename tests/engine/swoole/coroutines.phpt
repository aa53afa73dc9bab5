--TEST--
With its default settings, a Swoole program runs as it does without xprof, and its calls get the right callers
--SKIPIF--
<?php require __DIR__ . '/stand_in.inc'; skip_without_stand_in(); ?>
--FILE--
<?php
require __DIR__ . '/stand_in.inc';

$library = stand_in('swoole', '6.2.1');
$functions = 'function work_a() { return getmypid(); } function work_b() { return getmypid(); }
    function a() { co_wait(); co_wait(); work_a(); } function b() { co_wait(); work_b(); }
    function callers() { $edges = preg_grep("/==>work_/", array_keys(xprof_disable())); sort($edges);
        echo implode(" ", $edges), "\n"; }';
$overlap = 'co_create(fn () => co_wait()); co_create(function () { co_wait(); co_wait(); }); co_run();';
$cases = [
    'idle' => "$overlap var_dump(ini_get('swoole.enable_fiber_mock'));",
    'turned off' => "ini_set('swoole.enable_fiber_mock', '0'); $overlap echo \"done\n\";",
    'fatal error' => 'xprof_enable(); co_create("a");
        co_create(function () { co_wait(); eval("function a() {}"); }); ini_set("display_errors", "0"); co_run();',
    'begun outside' => 'xprof_enable(); co_create("a"); co_create("b"); co_run(); callers();',
    'begun inside' => 'co_create(function () { xprof_enable(); a(); callers(); }); co_create("b"); co_run();',
    'nested' => 'xprof_enable(); co_create(function () { co_create("b"); a(); }); co_run(); callers();',
    'a fiber waits in a coroutine' => 'function outer() { (new Fiber("a"))->start(); work_b(); }
        xprof_enable(); co_create("outer"); co_create("b"); co_run(); callers();',
    'a fiber makes coroutines' => 'function outer() { co_create("a"); co_run(); work_b(); }
        xprof_enable(); (new Fiber("outer"))->start(); work_a(); callers();',
    'deep' => 'function down($n) { $n ? down($n - 1) : a(); }
        xprof_enable(); co_create(fn () => down(50000)); co_create("b"); co_run(); echo "done\n";',
];
foreach ($cases as $title => $code) {
    echo "$title: ";
    in_every_setup($library, "$functions $code");
}
echo 'loaded late: ', php(['extension_dir=' . dirname($library)], "dl('swoole'); $functions {$cases['begun outside']}");
?>
--EXPECT--
idle: string(1) "0"
turned off: done
fatal error: (status 255)
begun outside: a==>work_a b==>work_b
begun inside: a==>work_a b==>work_b
nested: a==>work_a b==>work_b
a fiber waits in a coroutine: a==>work_a b==>work_b outer==>work_b
a fiber makes coroutines: a==>work_a main()==>work_a outer==>work_b
deep: done
loaded late: a==>work_a b==>work_b
