--TEST--
A magic call is one call of the method that runs
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Proxy
{
    public function __call($name, $args) { leaf(); }
    public static function __callStatic($name, $args) { leaf(); }
}

$proxy = new Proxy();
$callable = $proxy->later(...);
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$proxy->one();
$proxy->two();
$callable();
Proxy::three();
show(xprof_disable());
?>
--EXPECT--
Proxy::__call==>leaf 3
Proxy::__callStatic==>leaf 1
main() 1
main()==>Proxy::__call 3
main()==>Proxy::__callStatic 1
