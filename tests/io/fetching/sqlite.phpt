--TEST--
SQLite works while rows are fetched, which counts for the statement however they are read
--EXTENSIONS--
pdo
pdo_sqlite
sqlite3
--FILE--
<?php
require __DIR__ . '/fetching.inc';

class Statement extends PDOStatement
{
}

const SQL = 'SELECT 0 AS n UNION ALL SELECT pause()';
$pause = fn () => (int) usleep(20000);
$pdo = class_exists(Pdo\Sqlite::class) ? new Pdo\Sqlite('sqlite::memory:') : new PDO('sqlite::memory:');
$pdo instanceof Pdo\Sqlite ? $pdo->createFunction('pause', $pause) : $pdo->sqliteCreateFunction('pause', $pause);
$db = new SQLite3(':memory:');
$db->createFunction('pause', $pause);

function twice(Closure $fetch): void
{
    $fetch();
    $fetch();
}

show_ways([
    'fetchAll' => fn () => $pdo->query(SQL)->fetchAll(),
    'fetch' => fn () => twice($pdo->query(SQL)->fetch(...)),
    'fetchColumn' => fn () => twice($pdo->query(SQL)->fetchColumn(...)),
    'fetchObject' => fn () => twice($pdo->query(SQL)->fetchObject(...)),
    'foreach' => function () use ($pdo) {
        foreach ($pdo->query(SQL) as $key => $row) {
            echo "$key=>{$row['n']} ";
        }
    },
    'getIterator' => fn () => iterator_to_array($pdo->query(SQL)->getIterator()),
    'a subclass' => function () use ($pdo) {
        $statement = $pdo->prepare(SQL, [PDO::ATTR_STATEMENT_CLASS => [Statement::class]]);
        $statement->execute();
        $statement->execute();
        return [...$statement];
    },
    'SQLite3::query' => fn () => twice($db->query(SQL)->fetchArray(...)),
    'SQLite3::prepare' => fn () => twice($db->prepare(SQL)->execute()->fetchArray(...)),
]);

echo "A loop that outlasts its profile, and another that starts in it:\n";
xprof_enable(XPROF_FLAGS_IO);
foreach ($pdo->query('SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 3') as $key => $row) {
    $key === 1 ? xprof_enable(XPROF_FLAGS_IO) : show_io(xprof_stop());
}
?>
--EXPECT--
fetchAll: 1 with the wait
fetch: 1 with the wait
fetchColumn: 1 with the wait
fetchObject: 1 with the wait
0=>0 1=>0 foreach: 1 with the wait
getIterator: 1 with the wait
a subclass: 2 with the wait
SQLite3::query: 1 with the wait
SQLite3::prepare: 1 with the wait
A loop that outlasts its profile, and another that starts in it:
PDO::query==>sql::SELECT ? UNION ALL SELECT ? UNION ALL SELECT ? 1
main()==>sql::SELECT ? UNION ALL SELECT ? UNION ALL SELECT ? 0
main()==>sql::SELECT ? UNION ALL SELECT ? UNION ALL SELECT ? 0
