--TEST--
PostgreSQL's settings and options take values in double quotes, or in none
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = pg_connect(pgsql_settings());
show_names(fn ($sql) => pg_query($db, $sql), [
    'SET app.email = "secret"',
    'SET app.token TO secret',
    'SELECT 1; /* a */ set local "app"."role" to secret, "secret"; SELECT a',
    'SET TIME ZONE secret',
    'ALTER ROLE nobody SET app.token TO secret',
    'ALTER ROLE nobody PASSWORD "secret"',
    'ALTER TABLE "t" SET (token = secret)',
    'update "t" set "a" = "b", "c" = \'secret\' where "t"."d" = "e" returning "id"',
]);
?>
--EXPECT--
SET app.email = ?
SET app.token TO ?
SELECT ?; set local "app"."role" to ?, ?; SELECT a
SET TIME ZONE ?
ALTER ROLE nobody SET app.token TO ?
ALTER ROLE nobody PASSWORD ?
ALTER TABLE "t" SET (token = ?)
update "t" set "a" = "b", "c" = ? where "t"."d" = "e" returning "id"
