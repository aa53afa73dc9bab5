--TEST--
The handlers are gone after each profile, and at the end of a request that failed
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

function manager(): string { ob_start(); phpinfo(INFO_GENERAL); return explode("\n", strstr(ob_get_clean(), 'Zend Memory Manager'))[0] . "\n"; }

xprof_enable(XPROF_FLAGS_ALLOC);
echo manager();
xprof_disable();
echo manager();

// Left in place, they would be handed the heap itself at the end of the process.
echo php(['memory_limit=8M'], 'xprof_enable(XPROF_FLAGS_HEAP); $text = str_repeat("x", 9000000 + $argc);');
?>
--EXPECTF--
Zend Memory Manager => disabled
Zend Memory Manager => enabled

Fatal error: Allowed memory size of %A(status 255)
