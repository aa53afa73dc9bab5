--TEST--
Doc comments count as compiled code, and only once if the program keeps one
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_zend_heap(); ?>
--FILE--
<?php
require __DIR__ . '/holders.inc';

function mebibytes(string $path): float
{
    return (tree(walk(), '//')[$path]['bytes'] ?? 0) / (1 << 20);
}

$before = mebibytes('{compiled code}');
eval(strtr('# class Documented { # public $a; # function b() {} }', ['#' => '/** ' . text(1 << 20) . ' */']));
echo round(mebibytes('{compiled code}') - $before), "\n";
H::$a = (new ReflectionMethod('Documented', 'b'))->getDocComment();
echo round(mebibytes('{compiled code}') - $before), ' ', round(mebibytes('{shared} H::$a')), "\n";
?>
--EXPECT--
3
2 1
