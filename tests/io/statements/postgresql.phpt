--TEST--
PostgreSQL's quoting
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = pg_connect(pgsql_settings());
show_names(fn ($sql) => pg_query($db, $sql), [
    'SELECT "a b", "c""d" FROM "t" WHERE e = $1',
    'SELECT $$it\'s secret$$, $a$ $$ $ab$ secret $a$, U&\'secret\' AS a$b',
    "SELECT E'it\\'s secret' AS a, 'C:\\' AS b, 'secret' AS c",
    "SELECT 'it\\'s secret' AS a",
    "SELECT /* /* secret */ secret */ 1 # 2 --secret\r, 3",
    "SELECT ARRAY[1, 2, 3], '{}'::jsonb ->> 'secret'",
    'SELECT $a$ secret',
]);
?>
--EXPECT--
SELECT "a b", "c""d" FROM "t" WHERE e = ?
SELECT ?, ?, ? AS a$b
SELECT ? AS a, ? AS b, ? AS c
SELECT ? AS a
SELECT ? # ?, ?
SELECT ARRAY[?], ?::jsonb ->> ?
SELECT ...
