--TEST--
A statement from an earlier profile gets a placeholder
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new SQLite3(':memory:');
xprof_enable(XPROF_FLAGS_IO);
$statement = $db->prepare('SELECT 1');
xprof_disable();
xprof_enable(XPROF_FLAGS_IO);
$statement->execute();
show_io(xprof_stop());
?>
--EXPECT--
SQLite3Stmt::execute==>sql::{prepared earlier} 1
note: {prepared earlier} stands for statements that were prepared before the profile started.
