--TEST--
One closure that runs in several scopes in turn has the name of each
--FILE--
<?php
require __DIR__ . '/../show.inc';

trait Makes { public function make() { return fn () => leaf(); } }
class A { use Makes; }
class B { use Makes; }

ini_set('xprof.root', __DIR__);
$a = (new A())->make();
$closures = [$a, (new B())->make(), $a, Closure::bind($a, new B(), B::class), Closure::bind($a, new B(), null)];
xprof_enable(0, ['ignored_functions' => ['leaf']]);
for ($i = 0; $i < 30; $i++) { foreach ($closures as $closure) { $closure(); } }
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>A::{closure:closure-scopes.php:4} 60
main()==>B::{closure:closure-scopes.php:4} 60
main()==>{closure:closure-scopes.php:4} 30
