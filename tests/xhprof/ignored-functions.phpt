--TEST--
ignored_functions is one name or a list, in which what is no name is passed over
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function wrap() { leaf(); }

$name = 'wrap';
foreach (['wrap', [null, &$name, ['leaf'], 'main()']] as $ignored) {
    xhprof_enable(XHPROF_FLAGS_NO_BUILTINS, ['ignored_functions' => $ignored]);
    wrap();
    show(xhprof_disable());
}
?>
--EXPECT--
main() 1
main()==>leaf 1
main() 1
main()==>leaf 1
