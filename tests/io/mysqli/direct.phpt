--TEST--
mysqli has frames for direct statements, in both styles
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
echo $db->query('SELECT 41 + 1')->fetch_column(), "\n";
mysqli_query(query: 'DO 2', mysql: $db);
$db->real_query('DO 3');
mysqli_real_query($db, 'DO 4');
$db->multi_query('DO 5; DO 6');
$db->next_result();
mysqli_multi_query($db, 'DO 7');
show_io(xprof_stop());
?>
--EXPECT--
42
mysqli::query==>sql::SELECT ? + ? 1
mysqli_result::fetch_column==>sql::SELECT ? + ? 0
mysqli_query==>sql::DO ? 1
mysqli::real_query==>sql::DO ? 1
mysqli_real_query==>sql::DO ? 1
mysqli::multi_query==>sql::DO ?; DO ? 1
mysqli::next_result==>sql::DO ?; DO ? 0
mysqli_multi_query==>sql::DO ? 1
