--TEST--
A mysqli statement from before the profile gets a placeholder
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = mysql();
$statement = $db->prepare('DO 1');
xprof_enable(XPROF_FLAGS_IO);
$statement->execute();
show_io(xprof_stop());
?>
--EXPECT--
mysqli_stmt::execute==>sql::{prepared earlier} 1
note: {prepared earlier} stands for statements that were prepared before the profile started.
