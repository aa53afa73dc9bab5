--TEST--
A statement counts when it is sent, and gets the wait for its result
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = pg_connect(pgsql_settings());
xprof_enable(XPROF_FLAGS_IO);
pg_send_prepare($db, 'nap', 'SELECT pg_sleep($1)');
while (pg_get_result($db));
pg_send_execute($db, 'nap', [0.1]);
while (pg_get_result($db));
$profile = xprof_stop();
show_io($profile);
var_dump($profile->functions()['sql::SELECT pg_sleep(?)']['wt'] >= 50000);
?>
--EXPECT--
pg_send_prepare==>sql::SELECT pg_sleep(?) 0
pg_get_result==>sql::SELECT pg_sleep(?) 0
pg_send_execute==>sql::SELECT pg_sleep(?) 1
bool(true)
