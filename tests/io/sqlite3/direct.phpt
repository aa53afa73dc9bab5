--TEST--
SQLite3 has frames for query(), querySingle() and exec()
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new SQLite3(':memory:');
xprof_enable(XPROF_FLAGS_IO);
$db->exec('CREATE TABLE t (a)');
$db->query('SELECT a FROM t LIMIT 5');
var_dump($db->querySingle('SELECT 6 * 7'));
show_io(xprof_stop());
?>
--EXPECT--
int(42)
SQLite3::exec==>sql::CREATE TABLE t (a) 1
SQLite3::query==>sql::SELECT a FROM t LIMIT ? 1
SQLite3::querySingle==>sql::SELECT ? * ? 1
