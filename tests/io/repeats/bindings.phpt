--TEST--
Values are compared however they are bound, and a bound variable is not kept alive
--EXTENSIONS--
pdo
pdo_sqlite
sqlite3
--FILE--
<?php
require __DIR__ . '/repeats.inc';

foreach ([new PDO('sqlite::memory:'), new SQLite3(':memory:')] as $db) {
    foreach (['differing' => fn ($i) => $i, 'equal' => fn () => 7] as $kind => $value) {
        $once = $variable = null;
        show_repeats([
            "$kind, by value" => function ($i) use ($db, $value) {
                $statement = $db->prepare('SELECT ? LIMIT ?');
                $statement->bindValue(1, $value($i));
                $statement->bindValue(2, 1);
                $statement->execute();
            },
            "$kind, by reference" => function ($i) use ($db, $value, &$once, &$variable) {
                if ($i === 1) {
                    $once = $db->prepare('SELECT :id');
                    $once->bindParam('id', $variable);
                }
                $variable = $value($i);
                $once->execute();
            },
        ]);
    }
}

class Eager extends PDOStatement
{
    protected function __construct()
    {
        $this->execute();
    }
}

// Each statement gets the id of one whose variable has been freed.
$db = new PDO('sqlite::memory:', options: [PDO::ATTR_STATEMENT_CLASS => [Eager::class]]);
xprof_enable(XPROF_FLAGS_IO);
foreach (['a', 'b'] as $letter) {
    $statement = $db->prepare('SELECT ?');
    $text = str_repeat($letter, 3_000_000);
    $statement->bindParam(1, $text);
    $statement->execute();
    unset($statement, $text);
    var_dump(memory_get_usage() < 3_000_000);
}
xprof_stop();

// So does one that is made through its private constructor.
$db = new SQLite3(':memory:');
$class = new ReflectionClass(SQLite3Stmt::class);
$constructor = $class->getConstructor();
xprof_enable(XPROF_FLAGS_IO);
$statement = $db->prepare('SELECT ?');
$statement->bindParam(1, $text);
unset($statement, $text);
$statement = $class->newInstanceWithoutConstructor();
$constructor->invoke($statement, $db, 'SELECT 1, 2');
$statement->execute();
show_backtraces(xprof_stop());
?>
--EXPECT--
differing, by value: 11 per row
differing, by reference: 11 per row
equal, by value: 11 duplicate
equal, by reference: 11 duplicate
differing, by value: 11 per row
differing, by reference: 11 per row
equal, by value: 11 duplicate
equal, by reference: 11 duplicate
bool(true)
bool(true)
sql::{prepared earlier} 1
