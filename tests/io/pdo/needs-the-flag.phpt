--TEST--
Without XPROF_FLAGS_IO a statement has no frame
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable();
$db->query('SELECT 1');
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>PDO::query 1
