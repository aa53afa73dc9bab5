--TEST--
A failed statement has a frame, and the connection's error stays
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
$db->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_SILENT);
$other = $db->prepare('SELECT 1');
xprof_enable(XPROF_FLAGS_IO);
var_dump($db->query('SELECT * FROM missing'));
$other->execute();
echo $db->errorCode(), "\n";
show_io(xprof_stop());
?>
--EXPECT--
bool(false)
HY000
PDO::query==>sql::SELECT * FROM missing 1
PDOStatement::execute==>sql::SELECT ? 1
