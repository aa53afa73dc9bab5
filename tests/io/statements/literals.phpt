--TEST--
Literals and placeholders become ?
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    'SELECT 1, 2.5, .5, 1e-3, 0xFF, 1_000 FROM t2',
    "SELECT 'it''s', '', x'CAFE', 'é'",
    'SELECT a - 1, a = -1, (a) -1',
    'SELECT ?, ?2, :name, @name, $name',
    'UPDATE t SET a = NULL, b = true WHERE c IS NULL OR d IS NOT FALSE',
    'SELECT nullable, größe FROM t',
]);
?>
--EXPECT--
SELECT ?, ?, ?, ?, ?, ? FROM t2
SELECT ?, ?, ?, ?
SELECT a - ?, a = ?, (a) -?
SELECT ?, ?, ?, ?, ?
UPDATE t SET a = ?, b = ? WHERE c IS NULL OR d IS NOT FALSE
SELECT nullable, größe FROM t
