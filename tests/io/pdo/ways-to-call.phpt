--TEST--
Subclasses, first-class callables, callbacks and named arguments all have frames
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

class Statement extends PDOStatement
{
}

class Database extends PDO
{
    public function exec(string $statement): int|false
    {
        return parent::exec($statement);
    }
}

$db = sqlite(Database::class);
$db->setAttribute(PDO::ATTR_STATEMENT_CLASS, [Statement::class]);
$query = $db->query(...);
xprof_enable(XPROF_FLAGS_IO);
$db->query('SELECT 1 AS inherited');
$db->exec('SELECT 1 AS overridden');
$db->prepare('SELECT 1 AS [own class]')->execute();
$query('SELECT 1 AS callable');
array_map([$db, 'query'], ['SELECT 1 AS callback']);
$db->query(fetchMode: PDO::FETCH_NUM, query: 'SELECT 1 AS named');
show_io(xprof_stop());
?>
--EXPECT--
PDO::query==>sql::SELECT ? AS inherited 1
PDO::exec==>sql::SELECT ? AS overridden 1
PDO::prepare==>sql::SELECT ? AS [own class] 0
PDOStatement::execute==>sql::SELECT ? AS [own class] 1
PDO::query==>sql::SELECT ? AS callable 1
PDO::query==>sql::SELECT ? AS callback 1
PDO::query==>sql::SELECT ? AS named 1
