--TEST--
A statement whose quotes are in doubt ends before its first string
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    "SELECT a WHERE b = 'secret",
    "SELECT a WHERE b = 'the secret' secret'",
    "SELECT a WHERE b = 'O'Secret' AND c = 'D'Secret'",
    "SELECT a WHERE b IN (1, 'secret",
    'SELECT a /* secret',
    "SELECT a \x00 secret",
    'PRAGMA key = secret',
    'CREATE USER a IDENTIFIED BY secret',
]);
?>
--EXPECT--
SELECT a WHERE b = ...
SELECT a WHERE b = ...
SELECT a WHERE b = ...
SELECT a WHERE b IN (?, ...
SELECT a ...
SELECT a ...
...
CREATE USER a ...
