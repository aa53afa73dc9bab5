--TEST--
A rule that fits any function does not apply to the calls that measure the overhead
--INI--
xprof.frames="event * name"
--FILE--
<?php
require __DIR__ . '/../show.inc';

function work(string $name): int
{
    return getmypid();
}

xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_NO_OVERHEAD | XPROF_FLAGS_NO_BUILTINS);
for ($i = 0; $i < 100000; $i++) {
    work('any');
}
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>work 100000
work==>event::any 100000
