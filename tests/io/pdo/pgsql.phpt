--TEST--
PDO on PostgreSQL, beside a connection with another dialect
--EXTENSIONS--
pdo
pdo_pgsql
pdo_sqlite
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new PDO('pgsql:' . pgsql_settings());
$statements = [$db->prepare('SELECT "b" FROM (SELECT 1 AS b) t'), sqlite()->prepare('SELECT "b"')];
xprof_enable(XPROF_FLAGS_IO);
echo $db->query('SELECT $$secret$$ AS a')->fetchColumn(), "\n";
foreach ($statements as $statement) {
    $statement->execute();
}
show_io(xprof_stop());
?>
--EXPECT--
secret
PDO::query==>sql::SELECT ? AS a 1
PDOStatement::fetchColumn==>sql::SELECT ? AS a 0
PDOStatement::execute==>sql::SELECT "b" FROM (SELECT ? AS b) t 1
PDOStatement::execute==>sql::SELECT ? 1
