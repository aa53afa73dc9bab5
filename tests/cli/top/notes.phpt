--TEST--
top shows the notes and the labels
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$meta = ['notes' => ['The clock ran backwards.'], 'labels' => [['route', 'cart']]];
echo section(xprof('top', shop(meta: $meta))->out, 'GET');
?>
--EXPECT--
GET /cart
route=cart
100 ms, 99.0 ms of CPU, 1,216 calls
Note: The clock ran backwards.
