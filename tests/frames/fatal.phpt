--TEST--
A fatal error closes the named frames that it jumps out of, and the route stays
--ENV--
USE_TRACKED_ALLOC=1
--INI--
xprof.frames="hook fire name, route serve 1"
--FILE--
<?php
require __DIR__ . '/frames.inc';

function fire($name, Closure $listener) { $listener(); }
function serve($route) { fire('doomed', fn () => eval('function leaf() {}')); }

register_shutdown_function(function () {
    fire('shutdown', fn () => leaf());
    $profile = xprof_stop();
    show_leaves($profile);
    show_frames($profile);
    echo $profile->meta()['labels']['route'], "\n";
});
xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_STACKS);
serve('/cart');
?>
--EXPECTF--
Fatal error: Cannot redeclare %s
fire > hook::shutdown > leaf 1
hook::doomed 1
hook::shutdown 1
/cart
