--TEST--
Closures and anonymous classes are told apart, in printable names
--FILE--
<?php
require __DIR__ . '/../show.inc';

$first = function () { leaf(); };
$second = function () { leaf(); };
$one = new class { public function run() { leaf(); } };
$two = new class { public function run() { leaf(); } };

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$first();
$second();
$one->run();
$two->run();
show(xprof_disable());
?>
--EXPECTF--
class@anonymous:%Snameless-code.php:6::run==>leaf 1
class@anonymous:%Snameless-code.php:7::run==>leaf 1
main() 1
main()==>class@anonymous:%Snameless-code.php:6::run 1
main()==>class@anonymous:%Snameless-code.php:7::run 1
main()==>{closure:%Snameless-code.php:4} 1
main()==>{closure:%Snameless-code.php:5} 1
{closure:%Snameless-code.php:4}==>leaf 1
{closure:%Snameless-code.php:5}==>leaf 1
