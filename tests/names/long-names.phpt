--TEST--
A long name is kept whole
--FILE--
<?php
require __DIR__ . '/../show.inc';

$name = str_repeat('generated_', 70);
eval("function {$name}a() { leaf(); } function {$name}b() { leaf(); }");

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
("{$name}a")();
("{$name}b")();
$edges = xprof_disable();
var_dump(isset($edges["{$name}a==>leaf"], $edges["main()==>{$name}b"]));
?>
--EXPECT--
bool(true)
