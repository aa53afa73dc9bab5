--TEST--
The server's time is the statement's, and is not CPU time
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = mysql();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_CPU);
$db->query('DO SLEEP(0.1)');
$edge = xprof_disable()['mysqli::query==>sql::DO SLEEP(?)'];
var_dump($edge['wt'] >= 90000, $edge['cpu'] < $edge['wt'] / 2);
?>
--EXPECT--
bool(true)
bool(true)
