--TEST--
pgsql has frames for direct statements, with and without the connection
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = pg_connect(pgsql_settings());
xprof_enable(XPROF_FLAGS_IO);
echo pg_fetch_result(pg_query($db, 'SELECT 41 + 1'), 0, 0), "\n";
@pg_query('SELECT 2');
pg_query_params($db, 'SELECT $1::text', ['secret']);
@pg_query_params('SELECT $1::text', ['secret']);
show_io(xprof_stop());
?>
--EXPECT--
42
pg_query==>sql::SELECT ? + ? 1
pg_fetch_result==>sql::SELECT ? + ? 0
pg_query==>sql::SELECT ? 1
pg_query_params==>sql::SELECT ?::text 2
