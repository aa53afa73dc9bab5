--TEST--
A named frame holds its call's work through generators, fibers, exceptions and a change of profile, and counts once
--FILE--
<?php
require __DIR__ . '/frames.inc';

class Template
{
    public function __construct(private string $name) {}

    public function render(?Generator $inner = null)
    {
        leaf();
        yield;
        yield from $inner ?? [];
        leaf();
    }

    public function block()
    {
        yield;
        leaf();
    }
}
function fire($name, Closure $listener) { $listener(); }
function drain(Generator $generator) { foreach ($generator as $_); }
function wrap(Generator $generator) { yield from $generator; }

const RULES = 'view Template::render $this->name, view Template::block $this->name part, hook fire $1';

echo "generators\n";
$profile = profile_with(RULES, function () {
    $page = new Template('page');
    drain(wrap($page->render((new Template('layout'))->render($page->block()))));
    drain((new Template('alone'))->block());
    (new Template('never started'))->render();
}, XPROF_FLAGS_TIMELINE);
show_leaves($profile);
show_frames($profile);
check_sums($profile->edges());

echo "fibers\n";
$profile = profile_with(RULES, function () {
    $fibers = [];
    foreach (['a', 'b'] as $name) {
        $fibers[] = $fiber = new Fiber(fn () => fire($name, fn () => leaf(Fiber::suspend())));
        $fiber->start();
    }
    leaf();
    fire('resumer', fn () => $fibers[0]->resume());
    $fibers[1]->resume();
});
show_leaves($profile);
show_frames($profile);

echo "exceptions\n";
show_leaves(profile_with(RULES, fn () => fire('outer', function () {
    try {
        fire('inner', fn () => throw new Exception());
    } catch (Exception) {
        leaf();
    }
})));

echo "the function is ignored, and then the frame\n";
foreach (['fire', 'hook::*'] as $ignored) {
    show_leaves(profile_with(RULES, fn () => leaf(fire('a', fn () => leaf())), 0, ['ignored_functions' => [$ignored]]));
}

echo "another profile begins inside\n";
show_leaves(profile_with(RULES, function () {
    fire('first', function () {
        xprof_stop();
        xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_STACKS);
    });
    fire('second', fn () => leaf());
}));
?>
--EXPECT--
generators
drain > Template::block > view::alone > leaf 1
drain > wrap > Template::render > view::page > Template::render > view::layout > Template::block > view::page > leaf 1
drain > wrap > Template::render > view::page > Template::render > view::layout > leaf 2
drain > wrap > Template::render > view::page > leaf 2
view::alone 1
view::layout 1
view::page 1
fibers
fire > hook::b > leaf 1
fire > hook::resumer > fire > hook::a > leaf 1
leaf 1
hook::a 1
hook::b 1
hook::resumer 1
exceptions
fire > hook::outer > leaf 1
the function is ignored, and then the frame
hook::a > leaf 1
leaf 1
fire > leaf 1
leaf 1
another profile begins inside
fire > hook::second > leaf 1
