--TEST--
A statement's name leads to its text on that connection
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

xprof_enable(XPROF_FLAGS_IO);
$first = pg_connect(pgsql_settings());
$second = pg_connect(pgsql_settings(), PGSQL_CONNECT_FORCE_NEW);
pg_prepare($first, 'find', 'SELECT 1 AS first');
pg_prepare($second, 'find', 'SELECT 1 AS second');
pg_execute($first, 'find', []);
pg_execute($second, 'find', []);
@pg_execute('find', []);
foreach (['a', 'b'] as $column) {
    pg_prepare($first, '', "SELECT 1 AS $column");
    pg_execute($first, '', []);
}
show_io(xprof_stop());
?>
--EXPECT--
pg_prepare==>sql::SELECT ? AS first 0
pg_prepare==>sql::SELECT ? AS second 0
pg_execute==>sql::SELECT ? AS first 1
pg_execute==>sql::SELECT ? AS second 2
pg_prepare==>sql::SELECT ? AS a 0
pg_execute==>sql::SELECT ? AS a 1
pg_prepare==>sql::SELECT ? AS b 0
pg_execute==>sql::SELECT ? AS b 1
