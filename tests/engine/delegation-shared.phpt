--TEST--
Chains that share a generator, began before the profile, or reuse an id, each have their own frames
--FILE--
<?php
require __DIR__ . '/../show.inc';


function inner() { while (true) { leaf(); yield; } }
function shared() { yield from inner(); }
function left(Generator $rest) { yield from $rest; }
function right(Generator $rest) { yield from $rest; }
function step(Generator $generator) { $generator->next(); }
function other_step(Generator $generator) { $generator->next(); }

$shared = shared();
[$left, $right] = [left($shared), right($shared)];
$left->current();
$right->current();
// Whether this first step moves on depends on the version of PHP.
$shared->next();

xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_STACKS);
for ($i = 0; $i < 3; $i++) {
    step($left);
    other_step($left);
    step($right);
    step($shared);
}
unset($left, $right);
step($last = left($shared));
unset($last);
other_step($last = right($shared));
show_paths_to(xprof_stop(), 'leaf');
?>
--EXPECT--
main() > other_step > left > shared > inner > leaf 3
main() > other_step > right > shared > inner > leaf 1
main() > step > left > shared > inner > leaf 4
main() > step > right > shared > inner > leaf 3
main() > step > shared > inner > leaf 3
