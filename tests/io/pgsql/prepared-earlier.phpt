--TEST--
A statement from before the profile goes by its name
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = pg_connect(pgsql_settings());
pg_prepare($db, 'find_user', 'SELECT 1');
pg_prepare($db, '', 'SELECT 1');
xprof_enable(XPROF_FLAGS_IO);
pg_execute($db, 'find_user', []);
pg_execute($db, '', []);
show_io(xprof_stop());
?>
--EXPECT--
pg_execute==>sql::EXECUTE find_user 1
pg_execute==>sql::{prepared earlier} 1
note: {prepared earlier} stands for statements that were prepared before the profile started.
