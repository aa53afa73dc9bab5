--TEST--
Code that became hot before the profile has frames for its statements
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

function find(PDO $db, PDOStatement $statement): void
{
    for ($id = 0; $id < 300; $id++) {
        $db->exec("DELETE FROM users WHERE id = $id");
        $statement->execute();
    }
}

$db = sqlite();
$statement = $db->prepare('SELECT 1');
find($db, $statement);
xprof_enable(XPROF_FLAGS_IO);
find($db, $statement);
show(xprof_disable());
?>
--EXPECT--
PDO::exec==>sql::DELETE FROM users WHERE id = ? 300
PDOStatement::execute==>sql::SELECT ? 300
find==>PDO::exec 300
find==>PDOStatement::execute 300
main() 1
main()==>find 1
