--TEST--
A mysqli statement has the text that it was last prepared with, in any of the ways
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = mysql();
xprof_enable(XPROF_FLAGS_IO);
$db->prepare('SELECT ? AS a')->execute(['secret']);
mysqli_stmt_execute(mysqli_prepare($db, 'SELECT 1 AS b'));
(new mysqli_stmt($db, 'SELECT 1 AS c'))->execute();
$statement = $db->stmt_init();
$statement->prepare('SET @d = 1');
$statement->execute();
mysqli_stmt_prepare($statement, 'SET @e = 1');
$statement->execute();
$db->execute_query('SELECT ? AS f', ['secret']);
show_io(xprof_stop());
?>
--EXPECT--
mysqli::prepare==>sql::SELECT ? AS a 0
mysqli_stmt::execute==>sql::SELECT ? AS a 1
mysqli_prepare==>sql::SELECT ? AS b 0
mysqli_stmt_execute==>sql::SELECT ? AS b 1
mysqli_stmt::__construct==>sql::SELECT ? AS c 0
mysqli_stmt::execute==>sql::SELECT ? AS c 1
mysqli_stmt::prepare==>sql::SET @d = ? 0
mysqli_stmt::execute==>sql::SET @d = ? 1
mysqli_stmt_prepare==>sql::SET @e = ? 0
mysqli_stmt::execute==>sql::SET @e = ? 1
mysqli::execute_query==>sql::SELECT ? AS f 1
