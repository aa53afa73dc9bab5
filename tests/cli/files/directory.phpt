--TEST--
Files and directories are added up, and a file named twice counts once
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

array_map(shop(...), ['day/1.xprof', 'day/2.xprof', 'day/.partial.xprof', 'day/notes.txt', 'day/old/3.xprof', '4.xprof']);
echo section(xprof('top', 'day', 'day/../day/1.xprof', '4.xprof')->out, 'GET');
?>
--EXPECT--
GET /cart
The sum of 3 runs: 300 ms, 297 ms of CPU, 3,648 calls
