--TEST--
Names have their namespace, and the declaring class or the class using the trait
--FILE--
<?php
require __DIR__ . '/../show.inc';

eval(<<<'PHP'
    namespace App;
    function parse() { \leaf(); }
    trait Sums { public function total() { \leaf(); } }
    class Base { public function inherited() { \leaf(); } public static function make() { \leaf(); } }
    class Cart extends Base { use Sums { total as sum; } }
    class Order { use Sums; }
    class Listing extends \ArrayObject {}
    PHP);
[$cart, $order, $listing] = [new App\Cart(), new App\Order(), new App\Listing()];

xprof_enable(0, ['ignored_functions' => ['leaf']]);
App\parse();
$cart->inherited();
App\Cart::make();
$cart->total();
$cart->sum();
$order->total();
$listing->count();
new App\Order('no constructor takes this');
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>App\Base::inherited 1
main()==>App\Base::make 1
main()==>App\Cart::sum 1
main()==>App\Cart::total 1
main()==>App\Order::total 1
main()==>App\parse 1
main()==>ArrayObject::count 1
