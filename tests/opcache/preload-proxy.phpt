--TEST--
The proxy hook sees every kind of call in preloaded code, as the observer does
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';


$folder = scratch([
    'preload.php' => '<?php require __DIR__ . "/a.php"; opcache_compile_file(__DIR__ . "/b.php");',
    'a.php' => '<?php function across(int $n) { return Shop\price($n) + strlen(trim(" $n")); }
        trait Sums { function sum(int $n) { return across($n) + self::tax($n); } static function tax(int $n) { return abs($n); } }',
    'b.php' => '<?php namespace Shop; function price(int $n) { return min($n, 3) + fee($n); } function fee(int $n) { return $n; }
        final class Cart { use \Sums; function total(int $n) { return (fn () => $this->sum($n))() + \across($n); } }',
]);
$settings = with_opcache("opcache.preload=$folder/preload.php", 'opcache.preload_user=' . get_current_user(), 'opcache.jit=disable', "xprof.root=$folder");
$code = '(new Shop\Cart())->total(1); xprof_enable(); (new Shop\Cart())->total(2); $profile = xprof_stop();
    echo $profile->meta()["hook"], "\n"; show($profile->edges());';
[$hook, $edges] = explode("\n", php($settings, $code), 2);
echo $hook === (PHP_ZTS ? 'observer' : 'proxy') ? '' : "$hook\n", $edges;
var_dump(php([...$settings, 'xprof.hook=observer'], $code) === "observer\n$edges");
?>
--EXPECT--
Shop\Cart::sum==>Shop\Cart::tax 1
Shop\Cart::sum==>across 1
Shop\Cart::tax==>abs 1
Shop\Cart::total==>Shop\Cart::{closure:b.php:2} 1
Shop\Cart::total==>across 1
Shop\Cart::{closure:b.php:2}==>Shop\Cart::sum 1
Shop\price==>Shop\fee 2
Shop\price==>min 2
across==>Shop\price 2
across==>trim 2
main() 1
main()==>Shop\Cart::total 1
bool(true)
