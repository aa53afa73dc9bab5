--TEST--
MySQL's quoting, with and without backslash escapes
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(mysql()->query(...), [
    'SELECT "secret", "a""b", _utf8mb4 \'secret\', N\'secret\', b\'01\' AS `a``b`',
    "SELECT 'it\\'s secret' AS a, 'secret\\\\' AS b",
    "SELECT 'a\\'b\\'secret' AS a",
    "SELECT 'C:\\' AS a, 'secret' AS b",
    "SELECT 'a\\', secret, -- '",
    "SELECT '\x95\\', ' secret \\' secret'",
    "SELECT @a # secret's\n, @@version -- secret",
    "SELECT /*! SQL_NO_CACHE */ 1 /*! , '*/ secret' */",
    "SELECT 1--'\n secret'",
]);
?>
--EXPECT--
SELECT ?, ?, _utf8mb4 ?, ?, ? AS `a``b`
SELECT ? AS a, ? AS b
SELECT ? AS a
SELECT ? AS a, ? AS b
SELECT ...
SELECT ...
SELECT @a, @@version
SELECT ? ...
SELECT ?...
