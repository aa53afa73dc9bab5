--TEST--
A prepared statement counts each time it is executed, and not for being prepared
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO);
$db->prepare('DELETE FROM users');
$find = $db->prepare('SELECT name FROM users WHERE name = :name');
$find->execute(['name' => 'Ada']);
$find->execute(['name' => 'Bob']);
show_io(xprof_stop());
?>
--EXPECT--
PDO::prepare==>sql::DELETE FROM users 0
PDO::prepare==>sql::SELECT name FROM users WHERE name = ? 0
PDOStatement::execute==>sql::SELECT name FROM users WHERE name = ? 2
