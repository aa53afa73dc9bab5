--TEST--
PDO on MariaDB, with emulated and native prepares
--EXTENSIONS--
pdo
mysqlnd
pdo_mysql
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new PDO(mysql_dsn(), 'xprof');
xprof_enable(XPROF_FLAGS_IO);
echo $db->query('SELECT "secret" AS `a` # secret')->fetchColumn(), "\n";
foreach ([true, false] as $emulated) {
    $db->setAttribute(PDO::ATTR_EMULATE_PREPARES, $emulated);
    $db->prepare("SELECT ? # secret\n AS b")->execute(['secret']);
}
show_io(xprof_stop());
?>
--EXPECT--
secret
PDO::query==>sql::SELECT ? AS `a` 1
PDOStatement::fetchColumn==>sql::SELECT ? AS `a` 0
PDO::prepare==>sql::SELECT ? AS b 0
PDOStatement::execute==>sql::SELECT ? AS b 2
