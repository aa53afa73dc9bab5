--TEST--
With --strict, a budget above zero must match something in some file
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$files = [shop(), profile('other.xprof', ['App\export' => ['wt' => 5]])];
$check = fn (string ...$budgets) => xprof('check', '--strict', ...$files, ...preg_filter('/^/', '--max=', $budgets));
echo $check('App\Cart::totl:ct=3', 'main():wt=1s', 'Shop\*:wt=5ms');
echo 'in one file only: ', $check('App\Cart::total:ct=3', 'App\exp*:ct=1')->status, "\n";
echo 'a budget of zero: ', $check('var_dump:ct=0')->status, "\n";
echo 'broken: ', $check('App\Cart::total:ct=2')->status, "\n";
?>
--EXPECT--
! xprof: nothing in any file matches 'App\Cart::totl' (did you mean App\Cart::total?) or 'Shop\*'; correct the budget
(2)
in one file only: 0
a budget of zero: 0
broken: 1
