--TEST--
In a generator and in a fiber, a slow operation that is not a call is sampled on its own line
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/lines-in-generator.inc';
?>
--EXPECT--
generate: $GLOBALS['same'] = $list == $twin;
compare: $GLOBALS['same'] = $list == $twin;
call: callee($list, $twin);
