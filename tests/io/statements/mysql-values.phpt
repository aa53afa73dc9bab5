--TEST--
MySQL's settings take values in backticks, or in no quotes
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(mysql()->query(...), [
    'SET SESSION a = secret, @@b := `secret`, @c = CONCAT("secret", secret)',
    'SET @a = (SELECT max(id) FROM t), b = (secret)',
    'SET NAMES utf8mb4',
    'SET STATEMENT max_statement_time=1 FOR SELECT a FROM `page` WHERE b = c',
    'SELECT "secret"."secret"',
    'UPDATE `wp_posts` SET `a` = `b`, c = d WHERE `ID` = 1',
]);
?>
--EXPECT--
SET SESSION a = ?, @@b := ?, @c = CONCAT(?, ?)
SET @a = (SELECT max(id) FROM t), b = (?)
SET NAMES utf8mb4
SET STATEMENT max_statement_time=? FOR SELECT a FROM `page` WHERE b = c
SELECT ?.?
UPDATE `wp_posts` SET `a` = `b`, c = d WHERE `ID` = ?
