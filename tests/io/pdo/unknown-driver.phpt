--TEST--
Without a known driver, whatever servers read differently ends the name
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
pdo.dsn.alias="sqlite::memory:"
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = new PDO('alias');
show_names($db->query(...), [
    'SELECT "secret" FROM "users" WHERE id = 1 -- secret',
    'SELECT a # secret',
    'SELECT $$secret$$',
    "SELECT q'[it's secret]'",
    'SELECT a /* /* */ secret */',
]);
?>
--EXPECT--
SELECT ? FROM "users" WHERE id = ?
SELECT a ...
SELECT ...
SELECT ...
SELECT a ...
