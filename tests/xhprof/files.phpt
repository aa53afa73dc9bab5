--TEST--
A file's top-level calls belong to its includer, and paths are their last two parts
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

function includer(string $path) { require $path; }

$folder = scratch(['app/lib/part.php' => '<?php leaf(); (function () { leaf(); })(); eval("leaf();");']);
xhprof_enable(XHPROF_FLAGS_NO_BUILTINS);
includer("$folder/app/lib/part.php");
show(xhprof_disable());
?>
--EXPECT--
eval::lib/part.php:1==>leaf 1
includer==>eval::lib/part.php:1 1
includer==>leaf 1
includer==>load::lib/part.php 1
includer==>{closure:lib/part.php:1} 1
main() 1
main()==>includer 1
{closure:lib/part.php:1}==>leaf 1
