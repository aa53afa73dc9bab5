--TEST--
A word in double quotes stays where SQLite takes it from a table's column, and the statement is still one frame
--EXTENSIONS--
pdo
pdo_sqlite
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

const SCHEMA = 'CREATE TABLE t (a, b); INSERT INTO t VALUES (1, 2); CREATE VIEW v AS SELECT "secret", a FROM t';

$pdo = new PDO('sqlite::memory:');
$sqlite = new SQLite3(':memory:');
$pdo->exec(SCHEMA);
$sqlite->exec(SCHEMA);
show_names($pdo->query(...), [
    'SELECT "a", "secret", "B" AS "c" FROM "t" WHERE "a" IN (1, 2)',
    'SELECT DISTINCT "a", max(1, 2) * 3, (1), "b" FROM t',
    'WITH w AS (SELECT 1, "secret") SELECT "a" FROM t, w',
    'SELECT "secret", "a" FROM v',
    'SELECT "secret", "a" FROM (SELECT "secret", a FROM t)',
    'SELECT "secret", "a" FROM t UNION SELECT "a", "secret"',
    'SELECT "b" FROM (SELECT a FROM t) UNION SELECT b FROM t',
    'SELECT *, "b" FROM (SELECT a, b AS c FROM t)',
    'SELECT s.*, "b" FROM (SELECT a, b AS c FROM t) s',
    'SELECT a FROM t; SELECT "a"',
    'SELECT "a" FROM missing',
]);

$ways = [
    'PDO::query' => fn ($sql) => $pdo->query($sql)->fetchAll(),
    'PDO::prepare' => fn ($sql) => ($statement = $pdo->prepare($sql))->execute() && $statement->fetch(),
    'SQLite3::query' => fn ($sql) => $sqlite->query($sql)->fetchArray(),
    'SQLite3::prepare' => fn ($sql) => $sqlite->prepare($sql)->execute()->fetchArray(),
];
$expected = ['sql::SELECT "a", ? FROM t WHERE a = ?' => 12, 'sql::SELECT "b", ? FROM t WHERE a = ?' => 12];
foreach ($ways as $way => $run) {
    foreach (['traced' => 0, 'sampled' => XPROF_FLAGS_SAMPLE] as $mode => $flag) {
        xprof_enable(XPROF_FLAGS_IO | $flag);
        for ($i = 0; $i < 24; $i++) {
            $run(sprintf('SELECT "%s", "secret%d" FROM t WHERE a = %d', $i % 2 ? 'b' : 'a', $i % 8, $i));
        }
        $profile = xprof_stop();
        $rows = iterator_to_array($profile->backtraces());
        $frames = array_filter($profile->functions(), fn ($name) => str_starts_with($name, 'sql::'), ARRAY_FILTER_USE_KEY);
        $found = [array_column($rows, 'ct', 'name'), $flag ? $expected : array_map(fn ($one) => $one['ct'], $frames)];
        echo "$way, $mode: ", $found == [$expected, $expected] ? 'two statements' : json_encode($found);
        echo ', ', array_sum(array_column($rows, 'per_row_ct')), " per row\n";
    }
}

$earlier = $pdo->prepare('SELECT "a" FROM t');
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
$earlier->execute();
$sqlite->querySingle('SELECT "a" FROM t');
$sqlite->querySingle('SELECT "secret" FROM t');
show_io(xprof_stop());

// These calls fill the log, which is folded while the frame still has its first name.
function authorize(?int $action = null): int
{
    for ($i = 0; $action === SQLite3::SELECT && $i < 300_000; $i++) {
        authorize();
    }
    return SQLite3::OK;
}

$sqlite->setAuthorizer('authorize');
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS, ['ignored_functions' => ['authorize']]);
$sqlite->prepare('SELECT "b" FROM t')->execute();
show_io(xprof_stop());
?>
--EXPECT--
SELECT "a", ?, "B" AS "c" FROM "t" WHERE "a" IN (?)
SELECT DISTINCT "a", max(?) * ?, (?), "b" FROM t
WITH w AS (SELECT ?, ?) SELECT "a" FROM t, w
SELECT ?, "a" FROM v
SELECT ?, "a" FROM (SELECT ?, a FROM t)
SELECT ?, "a" FROM t UNION SELECT ?, ?
SELECT ? FROM (SELECT a FROM t) UNION SELECT b FROM t
SELECT *, ? FROM (SELECT a, b AS c FROM t)
SELECT s.*, ? FROM (SELECT a, b AS c FROM t) s
SELECT a FROM t; SELECT ?
SELECT ? FROM missing
PDO::query, traced: two statements, 22 per row
PDO::query, sampled: two statements, 22 per row
PDO::prepare, traced: two statements, 22 per row
PDO::prepare, sampled: two statements, 22 per row
SQLite3::query, traced: two statements, 22 per row
SQLite3::query, sampled: two statements, 22 per row
SQLite3::prepare, traced: two statements, 22 per row
SQLite3::prepare, sampled: two statements, 22 per row
main()==>sql::SELECT "a" FROM t 2
main()==>sql::SELECT ? FROM t 1
main()==>sql::SELECT "b" FROM t 1
