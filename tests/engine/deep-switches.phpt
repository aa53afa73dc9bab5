--TEST--
Deep fibers and chains keep exact counts while two callers resume them in turn
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';


function descend(int $levels) { Fiber::suspend(); leaf(); $levels && descend($levels - 1); }
function chain(int $levels) { yield; leaf(); $levels && yield from chain($levels - 1); }
function even(Closure $resume) { $resume(); }
function odd(Closure $resume) { $resume(); }

foreach ([0, XPROF_FLAGS_STACKS] as $flags) {
    xprof_enable($flags | XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_TIMELINE);
    [$fiber, $generator] = [new Fiber('descend'), chain(1499)];
    $fiber->start(1499);
    for ($i = 0; $i < 1500; $i++) {
        ($i % 2 ? 'odd' : 'even')(fn () => [$fiber->resume(), $generator->next()]);
    }
    $profile = xprof_stop();
    $edges = $profile->edges();
    check_sums($edges);
    echo calls_to($edges, 'leaf'), " {$edges['descend@1499==>leaf']['ct']} {$edges['chain@1499==>leaf']['ct']} ";
    echo "{$edges['descend@700==>descend@701']['ct']} {$edges['chain@700==>chain@701']['ct']}\n";
}
?>
--EXPECT--
3000 1 1 1 3
3000 1 1 1 3
