--TEST--
A statement cannot pass for the syntax of an edge
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    'SELECT a ==> b',
]);
?>
--EXPECT--
SELECT a ==%3E b
