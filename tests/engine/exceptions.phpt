--TEST--
An exception closes the frames that it passes, builtins among them
--FILE--
<?php
require __DIR__ . '/../show.inc';

function fail() { throw new Exception(); }
function cleans_up() { try { array_map('fail', [1]); } finally { leaf(); } }
function typed(int $n) { leaf(); }
function handler() { leaf(); show(xprof_disable()); }

set_exception_handler('handler');
xprof_enable(0, ['ignored_functions' => ['Exception::*']]);
try { cleans_up(); } catch (Exception) { leaf(); }
try { typed('text'); } catch (TypeError) { leaf(); }
fail();
?>
--EXPECT--
array_map==>fail 1
cleans_up==>array_map 1
cleans_up==>leaf 1
handler==>leaf 1
main() 1
main()==>cleans_up 1
main()==>fail 1
main()==>handler 1
main()==>leaf 2
main()==>typed 1
