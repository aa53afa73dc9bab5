--TEST--
A tree 10,000 deep is read, merged and estimated, on a small stack
--INI--
fiber.stack_size=64K
; The JIT compiler itself needs a larger stack than this.
opcache.jit_buffer_size=0
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$profile = chain(10_000);
(new Fiber(function () use ($profile) {
    foreach ([Profile::merge([$profile, $profile]), Profile::fromEdges($profile->edges())] as $other) {
        rows([count($other->nodes()) => $other->functions()['down']]);
    }
}))->start();
?>
--EXPECT--
10001: file= line= ct=20000 wt=20000 self_wt=20000 kind=function package= own=
10001: file= line= ct=10000 wt=10000 self_wt=10000 kind=function package= own=
