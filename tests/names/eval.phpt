--TEST--
Code in eval() is one call, named by the place of the eval
--FILE--
<?php
require __DIR__ . '/../show.inc';

ini_set('xprof.root', __DIR__);
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
eval("\n\n(function () { leaf(); })(); (new class { function run() { leaf(); } })->run();");
eval('eval("leaf();");');
eval('return 1;');
try { eval('not PHP'); } catch (ParseError) {}
show(xprof_disable());
?>
--EXPECT--
class@anonymous:eval.php:6::run==>leaf 1
eval::eval.php:6==>class@anonymous:eval.php:6::run 1
eval::eval.php:6==>{closure:eval.php:6} 1
eval::eval.php:7==>eval::eval.php:7@1 1
eval::eval.php:7@1==>leaf 1
main() 1
main()==>eval::eval.php:6 1
main()==>eval::eval.php:7 1
main()==>eval::eval.php:8 1
main()==>eval::eval.php:9 1
{closure:eval.php:6}==>leaf 1
