--TEST--
Enable and disable work in a generator
--FILE--
<?php
require __DIR__ . '/../show.inc';

function steps() { xprof_enable(XPROF_FLAGS_NO_BUILTINS); leaf(); yield; leaf(); yield; show(xprof_disable()); yield; }

foreach (steps() as $_) { leaf(); }
?>
--EXPECT--
main() 1
main()==>leaf 3
main()==>steps 2
steps==>leaf 1
