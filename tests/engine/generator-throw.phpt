--TEST--
Throwing into a generator, and out of one, are resumes
--FILE--
<?php
require __DIR__ . '/../show.inc';

function guarded() { try { yield; } catch (Exception) { leaf(); } yield; throw new Exception(); }
function drive() { $steps = guarded(); $steps->current(); $steps->throw(new Exception()); $steps->next(); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
try { drive(); } catch (Exception) { leaf(); }
show(xprof_disable());
?>
--EXPECT--
drive==>guarded 3
guarded==>leaf 1
main() 1
main()==>drive 1
main()==>leaf 1
