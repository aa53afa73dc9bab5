--TEST--
A generator that is dropped runs its finally block as one more call; one that never ran has none
--FILE--
<?php
require __DIR__ . '/../show.inc';

function guarded() { try { yield; } finally { leaf(); } }
function drop() { $steps = guarded(); $steps->current(); unset($steps); leaf(); }
function unused() { $steps = guarded(); unset($steps); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
drop();
unused();
show(xprof_disable());
?>
--EXPECT--
drop==>guarded 2
drop==>leaf 1
guarded==>leaf 1
main() 1
main()==>drop 1
main()==>unused 1
