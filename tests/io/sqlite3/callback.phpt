--TEST--
A function that the statement calls is beneath it
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new SQLite3(':memory:');
$db->createFunction('leaf', 'leaf');
xprof_enable(XPROF_FLAGS_IO);
$db->exec('SELECT leaf(), leaf()');
show_io(xprof_stop());
?>
--EXPECT--
SQLite3::exec==>sql::SELECT leaf(), leaf() 1
sql::SELECT leaf(), leaf()==>leaf 2
