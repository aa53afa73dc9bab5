--TEST--
A closure is named by its place and its class; those on one line are one function
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Cart { public function adder() { return fn () => leaf(); } }
class Other {}
$inner = fn () => leaf(); $outer = fn () => $inner();
$free = function () { leaf(); };
$method = (new Cart())->adder();

xprof_enable(XPROF_FLAGS_NO_BUILTINS, ['ignored_functions' => ['leaf']]);
$outer();
$method();
$free->__invoke();
Closure::bind($free, new Other())();
for ($i = 0; $i < 3; $i++) { $free->call(new Other()); Closure::bind($free, null, Cart::class)(); }
show(xprof_disable());
?>
--EXPECTF--
main() 1
main()==>Cart::{closure:%Sclosures.php:4} 1
main()==>Cart::{closure:%Sclosures.php:7} 3
main()==>Other::{closure:%Sclosures.php:7} 3
main()==>{closure:%Sclosures.php:6} 1
main()==>{closure:%Sclosures.php:7} 2
{closure:%Sclosures.php:6}==>{closure:%Sclosures.php:6}@1 1
