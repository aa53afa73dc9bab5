--TEST--
Growing a block counts the growth as allocated, and hands the block to whoever grew it
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--INI--
; Compiling a trace allocates too.
opcache.jit_buffer_size=0
--FILE--
<?php
function start() { $GLOBALS['text'] = str_repeat('x', 100000 + $GLOBALS['zero']); }
function grow() { for ($i = 0; $i < 500; $i++) { $GLOBALS['text'] .= $GLOBALS['piece']; } }

[$zero, $piece, $text] = [0, str_repeat('y', 10000), null];
start();
grow();
$text = null;
$before = memory_get_usage();
xprof_enable(XPROF_FLAGS_HEAP);
start();
grow();
$size = memory_get_usage() - $before;
['main()==>start' => $start, 'main()==>grow' => $grow] = xprof_disable();
var_dump($size > 5100000, $start['alloc'] + $grow['alloc'] === $size, $grow['live'] === $size);
echo $start['live'], ' ', $grow['live_ct'], ' ', $grow['alloc_ct'], "\n";
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
0 1 500
