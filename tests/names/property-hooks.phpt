--TEST--
Property hooks are methods
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_VERSION_ID < 80400, 'needs property hooks');
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';

eval('class Price { public int $net = 0 { get { leaf(); return $this->net; } set { leaf(); $this->net = $value; } } }');
$price = new Price();

xprof_enable();
$price->net = 1;
$price->net = $price->net + 1;
show(xprof_disable());
?>
--EXPECT--
Price::$net::get==>leaf 1
Price::$net::set==>leaf 2
main() 1
main()==>Price::$net::get 1
main()==>Price::$net::set 2
