--TEST--
Lists of values and repeated rows collapse, however long
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    'SELECT a IN (1)',
    "SELECT a IN ( 1,'b' , NULL, -4, :e )",
    'INSERT INTO t (a, b) VALUES (1, 2), (3, 4),(5, 6)',
    "INSERT INTO t VALUES (1, date('now')), (2, date('now'))",
    'SELECT (a, b) IN ((1, 2), (3, 4))',
    'SELECT substr(a, 1, 2), max(1, 2, b)',
]);
?>
--EXPECT--
SELECT a IN (?)
SELECT a IN (?)
INSERT INTO t (a, b) VALUES (?)
INSERT INTO t VALUES (?, date(?))
SELECT (a, b) IN ((?))
SELECT substr(a, ?, ?), max(?, ?, b)
