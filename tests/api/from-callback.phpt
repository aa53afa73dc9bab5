--TEST--
Enable and disable work in a builtin's callbacks
--FILE--
<?php
require __DIR__ . '/../show.inc';

function visit(int $step) {
    if ($step === 1) { xprof_enable(); }
    leaf();
    if ($step === 3) { show(xprof_disable()); }
}

array_map('visit', [0, 1, 2, 3, 4]);
?>
--EXPECT--
main() 1
main()==>leaf 1
main()==>visit 2
visit==>leaf 2
