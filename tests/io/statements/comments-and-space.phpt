--TEST--
Comments go, and space is made uniform
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    "  SELECT\n\ta ,b\r\nFROM t ; ",
    "/* secret's */SELECT/**/a -- secret's\nFROM t--secret",
    "SELECT '--', '/*', a",
    'SELECT a; SELECT b;',
]);
?>
--EXPECT--
SELECT a, b FROM t
SELECT a FROM t
SELECT ?, ?, a
SELECT a; SELECT b
