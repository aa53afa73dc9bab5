--TEST--
A tree 10,000 deep stays small in every format that allows it, on a small stack
--INI--
fiber.stack_size=64K
; The JIT compiler itself needs a larger stack than this.
opcache.jit_buffer_size=0
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = chain(10_000);
(new Fiber(function () use ($profile) {
    foreach (['xprof', 'xhprof', 'speedscope', 'callgrind', 'dot'] as $format) {
        echo $format, strlen($profile->export($format)) < 200 * 10_000 ? " is small\n" : " is large\n";
    }
}))->start();
?>
--EXPECT--
xprof is small
xhprof is small
speedscope is small
callgrind is small
dot is small
