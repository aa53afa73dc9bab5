--TEST--
A sample has the named frames that tracing would give, also for generators that wait
--INI--
xprof.frames="hook fire>Hook::run name, view Template::render name"
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

class Hook { static function run(Closure $listener) { $listener(); } }
class Template
{
    static function render(string $name, ?Generator $inner = null) { yield from $inner ?? [spin(20)]; }
}
function fire(string $name, Closure $listener) { Hook::run($listener); }

xprof_enable(XPROF_FLAGS_SAMPLE | XPROF_FLAGS_FRAMEWORK, ['interval_us' => 1000, 'ignored_functions' => ['{closure*']]);
fire('outer_12', fn () => fire('inner', fn () => Template::render('page', Template::render('row'))->current()));
show_stacks(xprof_stop(), 'spin');
?>
--EXPECT--
main() > fire > Hook::run > hook::outer_? > fire > Hook::run > hook::inner > Generator::current > Template::render > view::page > Template::render > view::row > spin
