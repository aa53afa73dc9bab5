--TEST--
A PDO statement from before the profile has its text and its dialect
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$find = sqlite()->prepare('SELECT [name] FROM users --comment');
xprof_enable(XPROF_FLAGS_IO);
$find->execute();
show_io(xprof_stop());
?>
--EXPECT--
PDOStatement::execute==>sql::SELECT [name] FROM users 1
