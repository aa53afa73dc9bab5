--TEST--
PDO::query() and PDO::exec() have a frame for their statement
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO);
foreach ([1, 2] as $id) {
    echo $db->query("SELECT name FROM users WHERE id = $id")->fetchColumn(), "\n";
}
echo $db->exec("UPDATE users SET name = 'Eve'"), "\n";
show_io(xprof_stop());
?>
--EXPECT--
Ada
Bob
2
PDO::query==>sql::SELECT name FROM users WHERE id = ? 2
PDOStatement::fetchColumn==>sql::SELECT name FROM users WHERE id = ? 0
PDO::exec==>sql::UPDATE users SET name = ? 1
