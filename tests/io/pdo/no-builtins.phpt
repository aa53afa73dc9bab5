--TEST--
With NO_BUILTINS a statement is beneath the function that ran it
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

function find(PDO $db, int $id): void
{
    $db->query("SELECT name FROM users WHERE id = $id");
}

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
for ($id = 0; $id < 500; $id++) {
    find($db, $id);
}
show(xprof_disable());
?>
--EXPECT--
find==>sql::SELECT name FROM users WHERE id = ? 500
main() 1
main()==>find 500
