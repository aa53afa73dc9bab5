--TEST--
Code that opcache_compile_file() cached is seen
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$file = scratch(['warm.php' => '<?php function add($a, $b) { return abs($a) + $b; } function sum($n) { return add($n, 1); }']) . '/warm.php';
echo php(with_opcache(), "opcache_compile_file('$file'); var_dump(opcache_is_script_cached('$file'));
    function_exists('sum') || require '$file'; xprof_enable(); sum(2); show(xprof_disable());");
?>
--EXPECT--
bool(true)
add==>abs 1
main() 1
main()==>sum 1
sum==>add 1
