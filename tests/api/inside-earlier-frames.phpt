--TEST--
A profile can start inside frames that an earlier one opened
--FILE--
<?php
require __DIR__ . '/../show.inc';

function nest(int $levels) {
    if ($levels > 0) {
        nest($levels - 1);
    } else {
        show(xprof_disable());
        xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_CPU);
    }
    leaf();
}

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
nest(2);
leaf();
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>nest 1
nest==>nest@1 1
nest@1==>nest@2 1
main() 1
main()==>leaf 4
